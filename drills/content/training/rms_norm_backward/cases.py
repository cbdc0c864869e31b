from drills.author import Drawn, Drill, Floats, Number

EPS = 1e-5
GAIN = [2, -3, 0.5]


def call(backward, d_out, x, gain, eps):
    """Later drills leave eps to its default."""
    return backward(d_out, x, gain) if eps == EPS else backward(d_out, x, gain, eps)


DRILL = Drill(
    parameters={
        "d_out": Floats("... D"),
        "x": Floats("... D"),
        "gain": Floats("D"),
        # With a tiny eps, a float32 row of one small entry has a gradient that is all rounding.
        "eps": Number(1e-12, 1, usual=(0.1, 0.5)),
    },
    returns=("dx", "d_gain"),
    keeps_dtype=True,
    script=call,
    cases={
        "a gain of ones": [([[1, 0, -2]], [[1, -2, 6]], [1, 1, 1], EPS)],
        "one row": [([[1, 4, -2]], [[1, -2, 6]], GAIN, EPS)],
        "a batch": [([[1, 4, -2], [3, 1, 1]], [[1, -2, 6], [30, 10, -5]], GAIN, EPS)],
        "a lone vector": [([1, 4, -2], [1, -2, 6], GAIN, EPS)],
        "sequences": [
            (
                [[[1, 4], [3, 1]], [[0, 2], [-1, 5]]],
                [[[1, 2], [3, -5]], [[4, 1], [9, 7]]],
                [2, 3],
                EPS,
            )
        ],
        "zeros": [([[1, 4, -2]], [[0, 0, 0]], GAIN, EPS), ([[1, 4]], [[0, 2]], [3, 0], EPS)],
        "a tiny row": [([[1, 4, -2]], [[0.001, -0.002, 0.006]], GAIN, EPS)],
        "float32": [Drawn("float32", D=5)],
    },
)
