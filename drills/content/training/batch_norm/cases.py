from drills.author import Drawn, Drill, Flag, Floats, Number


def batch(x: list[list[float]], training: bool = True) -> tuple:
    return x, [2, -3], [1, 5], [0.5, -1], [4, 9], training, 0.9, 1e-5


ROWS: list[list[float]] = [[1, 10], [2, 40], [6, -20]]

DRILL = Drill(
    parameters={
        "x": Floats("N D"),
        "gain": Floats("D"),
        "bias": Floats("D"),
        "running_mean": Floats("D"),
        "running_var": Floats("D", low=0),
        "training": Flag(),
        "momentum": Number(0, 1, usual=(0.9, 0.6)),
        "eps": Number(1e-12, 1, usual=(0.1, 0.01)),
    },
    returns=("out", "running_mean", "running_var"),
    keeps_dtype=True,
    cases={
        "training": [batch(ROWS), batch(ROWS[:2])],
        "inference": [batch(ROWS, training=False), batch(ROWS[:1], training=False)],
        "a column that never changes": [batch([[3, 1], [3, 2], [3, 6]]), batch(ROWS[:1])],
        "a tiny spread": [batch([[0.001, 0], [0.003, 0.01], [0.008, -0.01]])],
        "float32": [Drawn("float32", training=True, N=4), Drawn("float32", training=False)],
    },
)
