from drills.author import Arrays, Drawn, Drill, Number


def first_step(grad: list[float], eps: float = 1e-8) -> tuple:
    zeros = {"w": [0] * len(grad)}
    return {"w": [1] * len(grad)}, {"w": grad}, zeros, zeros, 1, 0.1, 0.9, 0.999, eps


DRILL = Drill(
    parameters={
        "params": Arrays(),
        "grads": Arrays(),
        "m": Arrays(),
        "v": Arrays(low=0),
        "step": Number(1, 1_000_000, whole=True),
        "learning_rate": Number(0, 10, usual=(0.1, 1, 0.03)),
        "beta1": Number(0, 0.9999, usual=(0.9, 0.5, 0.8)),
        "beta2": Number(0, 0.9999, usual=(0.999, 0.5, 0.95)),
        "eps": Number(1e-12, 1, usual=(1e-8, 0.1)),
    },
    returns=("params", "m", "v"),
    keeps_dtype=True,
    cases={
        "the first step": [first_step([2, -0.5])],
        "later steps": [Drawn(step=2), Drawn(step=300, beta2=0.999), Drawn(step=100_000)],
        "a gradient of 0": [first_step([0, 1])],
        "tiny gradients": [first_step([1e-5, -1e-7, 1e-9])],
        "huge gradients": [first_step([1e6, -1e3])],
        "a large eps": [first_step([2, -0.5], eps=0.1)],
        "no averaging": [Drawn(beta1=0, beta2=0)],
        "float32": [Drawn("float32")],
    },
)
