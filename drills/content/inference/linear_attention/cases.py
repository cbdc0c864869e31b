import numpy as np

from drills.author import Drawn, Drill, Floats, peak_memory

LONG, LIMIT = 1024, 2**20


def stays_small(attend, Q, K, V):
    # The answer does not depend on the input, so it is measured for the smallest alone.
    if Q.size == V.size == 1:
        text = np.random.default_rng(0).normal(size=(3, LONG, 2))
        if (held := peak_memory(lambda: attend(*text))) >= LIMIT:
            return f"On another input, of {LONG:,} tokens, it held {held / LIMIT:.0f} MiB at once."


KEYS = Floats("T h", low=-20, high=1000)

DRILL = Drill(
    parameters={"Q": KEYS, "K": KEYS, "V": Floats("T hv")},
    returns="out",
    keeps_dtype=True,
    checks={"quadratic-memory": stays_small},
    cases={
        "positive entries": [([[1, 2], [3, 1], [1, 4]], [[2, 1], [1, 5], [3, 3]], [[1], [4], [9]])],
        "negative entries": [([[1, -2], [-1, 0.5]], [[-1, 2], [0.5, -3]], [[1, 2], [5, -3]])],
        "tiny weights": [([[-20], [-19]], [[-20], [-18]], [[1], [3]])],
        "large entries": [([[1000, 2], [900, 5]], [[800, 1], [3, 1000]], [[1], [3]])],
        "one token": [([[1]], [[2]], [[3]])],
        "float32": [Drawn("float32", T=4, h=2)],
    },
)
