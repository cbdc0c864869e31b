from itertools import cycle

from drills.author import Arrays, Built, Drawn, Drill, ListOf, Number


def bowls(centres):
    """Each call meets the next batch, so a call too many shows."""
    coming = cycle(centres)

    def loss_and_grads(params):
        centre = next(coming)
        grads = {name: array - centre for name, array in params.items()}
        return sum(float((grad**2).sum()) for grad in grads.values()) / 2, grads

    return loss_and_grads


def rule(batches, params, m, v, first_step, last_step, rate, warmup_steps, total_steps, *rest):
    if not first_step <= last_step <= total_steps:
        return "The steps must keep first_step ≤ last_step ≤ total_steps."
    if warmup_steps >= total_steps:
        return "warmup_steps must be less than total_steps."


def run(first: int, last: int, weight_decay: float = 0, max_norm: float = 100) -> tuple:
    m, v = ([0, 0], [0, 0]) if first == 1 else ([0.5, -1], [0.2, 0.1])
    state = {"w": [1, -2]}, {"w": m}, {"w": v}
    return [3, 8, -4], *state, first, last, 0.5, 2, 8, weight_decay, max_norm


DRILL = Drill(
    parameters={
        "loss_and_grads": Built(ListOf(Number(-100, 100, usual=(7, -8, 12))), bowls),
        "params": Arrays(),
        "m": Arrays(scale=0.1),
        "v": Arrays(low=0),
        "first_step": Number(1, 1000, whole=True, usual=(1, 2, 3)),
        "last_step": Number(1, 1000, whole=True, usual=(3, 4, 6)),
        "peak_rate": Number(0, 1, usual=(0.1, 0.3)),
        "warmup_steps": Number(0, 10**6, whole=True, usual=(2, 0, 4)),
        "total_steps": Number(1, 10**6, whole=True, usual=(6, 10)),
        "weight_decay": Number(0, 1, usual=(0.1, 0, 0.5)),
        "max_norm": Number(1e-6, 1e6, usual=(1, 5, 100)),
    },
    returns=("params", "m", "v", "losses"),
    keeps_dtype=True,
    rule=rule,
    cases={
        "one step": [run(1, 1)],
        "a whole run": [run(1, 8)],
        "the start of a run": [run(1, 4)],
        "a run that is resumed": [run(4, 6), run(5, 5)],
        "weight decay": [run(1, 4, weight_decay=0.3)],
        "clipping": [run(1, 4, max_norm=6)],
        "a long run": [Drawn(first_step=1, last_step=110, total_steps=120, peak_rate=0.01)],
        "float32": [Drawn("float32")],
    },
)
