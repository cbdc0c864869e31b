from drills.author import Drawn, Drill, Floats, Number

EPS = 1e-5


def call(rms_norm, x, gain, eps):
    """Later drills leave eps to its default."""
    return rms_norm(x, gain) if eps == EPS else rms_norm(x, gain, eps)


def rows(x: list) -> tuple:
    return x, [2, -3, 0.5], EPS


DRILL = Drill(
    parameters={
        "x": Floats("... D"),
        "gain": Floats("D"),
        "eps": Number(1e-12, 1, usual=(EPS, 0.1)),
    },
    keeps_dtype=True,
    script=call,
    cases={
        "one row": [rows([[1, -2, 6]])],
        "a batch": [rows([[1, 2, 6], [30, 10, -5]]), rows([[1, 2, 6], [30, 10, -5], [0, 1, 0]])],
        "a lone vector": [rows([1, 2, 6])],
        "sequences": [rows([[[1, 2, 6], [3, 1, -5]], [[0, 4, 1], [9, 7, 8]]])],
        "zeros": [rows([[0, 0, 0]])],
        "tiny and huge": [rows([[0.001, 0.002, 0.006]]), rows([[1e6, -2e6, 3]])],
        "another eps": [Drawn(eps=0.1)],
        "float32": [Drawn("float32")],
    },
)
