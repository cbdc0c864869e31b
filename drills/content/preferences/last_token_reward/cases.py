import numpy as np

from drills.author import Array, Drawn, Drill, Floats

HIDDEN = (np.arange(1.0, 21) ** 2 % 23 - 8).reshape(2, 5, 2)


def has_real_tokens(hidden: np.ndarray, mask: np.ndarray, w: np.ndarray) -> str | None:
    return None if mask.any(axis=1).all() else "each row of mask needs a True"


def padded(*rows: str) -> tuple:
    return HIDDEN, [[mark == "x" for mark in row] for row in rows], [2, -1]


DRILL = Drill(
    parameters={"hidden": Floats("B T D"), "mask": Array("B T", "mask"), "w": Floats("D")},
    rule=has_real_tokens,
    returns="rewards",
    keeps_dtype=True,
    cases={
        "no padding": [padded("xxxxx", "xxxxx")],
        "padding on the right": [padded("xxx..", "xxxx."), padded("x....", "xxxxx")],
        "padding on the left": [padded("..xxx", "....x")],
        "padding on both sides": [padded(".xx..", "..xx.")],
        "padding in the middle": [padded("xx.x.", "x..xx")],
        "many long rows": [Drawn(mask=np.tri(70, dtype=bool), D=2)],
        "float32": [Drawn("float32", mask=[[True, True, False], [False, True, True]])],
    },
)
