from drills.author import Drawn, Drill, Floats, Number

EPS = 1e-5


def call(layer_norm, x, gain, bias, eps):
    """Later drills leave eps to its default."""
    return layer_norm(x, gain, bias) if eps == EPS else layer_norm(x, gain, bias, eps)


def rows(x: list) -> tuple:
    return x, [2, -3, 0.5], [1, 5, -2], EPS


DRILL = Drill(
    parameters={
        "x": Floats("... D"),
        "gain": Floats("D"),
        "bias": Floats("D"),
        "eps": Number(1e-12, 1, usual=(0.1, 0.01)),
    },
    keeps_dtype=True,
    script=call,
    cases={
        "one row": [rows([[1, 2, 6]])],
        "a batch": [rows([[1, 2, 6], [30, 10, -5]]), rows([[1, 2, 6], [30, 10, -5], [0, 1, 0]])],
        "a lone vector": [rows([1, 2, 6])],
        "sequences": [rows([[[1, 2, 6], [3, 1, -5]], [[0, 4, 1], [9, 7, 8]]])],
        "equal entries": [rows([[4, 4, 4]])],
        "a tiny spread": [rows([[0.001, 0.002, 0.006]])],
        "far from 0": [rows([[1e7 + 0.25, 1e7 + 0.5, 1e7 + 1.5]])],
        "float32": [Drawn("float32", D=5)],
    },
)
