from drills.author import Arrays, Drawn, Drill, Number

DEFAULTS = (0.9, 0.999, 1e-8)


def call(adamw_step, *arguments):
    """The training loop leaves the betas and eps to their defaults."""
    return adamw_step(*(arguments[:-3] if arguments[-3:] == DEFAULTS else arguments))


def first_step(grad: list[float], weight_decay: float) -> tuple:
    zeros = {"w": [0, 0]}
    return {"w": [10, -4]}, {"w": grad}, zeros, zeros, 1, 0.1, weight_decay, *DEFAULTS


DRILL = Drill(
    parameters={
        "params": Arrays(),
        "grads": Arrays(),
        "m": Arrays(),
        "v": Arrays(low=0),
        "step": Number(1, 1_000_000, whole=True),
        "learning_rate": Number(0, 10, usual=(0.1, 0.3, 0.03)),
        "weight_decay": Number(0, 10, usual=(0.5, 0.1, 2)),
        "beta1": Number(0, 0.9999, usual=(0.9, 0.5)),
        "beta2": Number(0, 0.9999, usual=(0.999, 0.95)),
        "eps": Number(1e-12, 1, usual=(1e-8, 0.1)),
    },
    returns=("params", "m", "v"),
    keeps_dtype=True,
    script=call,
    cases={
        "the first step": [first_step([2, -0.5], 0.5)],
        "no gradient": [first_step([0, 0], 0.5)],
        "no decay": [first_step([2, -0.5], 0)],
        "tiny gradients": [first_step([1e-7, -1e-9], 0.5)],
        "later steps": [Drawn(step=2), Drawn(step=300)],
        "other betas and eps": [Drawn(step=3, beta1=0.5, beta2=0.95, eps=0.1)],
        "float32": [Drawn("float32")],
    },
)
