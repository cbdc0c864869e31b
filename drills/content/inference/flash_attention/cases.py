import numpy as np

from drills.author import Array, Drawn, Drill, Floats, Number, peak_memory

LONG, TILE, LIMIT = 2048, 64, 2**20
ALL = [[True] * 4]
VALUES = [[1], [2], [4], [8]]


def stays_small(attend, Q, K, V, mask, tile):
    # The answer does not depend on the input, so it is measured for one that nothing else draws.
    if Q.size == V.size == 1 and tile == TILE:
        text = np.random.default_rng(0).normal(size=(3, LONG, 2))
        causal = np.tri(LONG, dtype=bool)
        if (held := peak_memory(lambda: attend(*text, causal, TILE))) >= LIMIT:
            return f"On another input, of {LONG:,} tokens, it held {held / LIMIT:.1f} MiB at once."


DRILL = Drill(
    parameters={
        "Q": Floats("T h", scale=0.5),
        "K": Floats("S h", scale=0.5),
        "V": Floats("S hv"),
        "mask": Array("T S", "mask"),
        "tile": Number(1, 10_000, whole=True, usual=(2, 3, 4)),
    },
    rule=lambda *given: None if given[3].any(axis=-1).all() else "every query must see a key",
    returns="out",
    keeps_dtype=True,
    checks={"quadratic-memory": stays_small},
    cases={
        "one tile": [Drawn(h=2, mask=np.tri(3, dtype=bool), tile=tile) for tile in (3, 8)],
        "a maximum that rises": [([[1]], [[0], [1], [3], [2]], VALUES, ALL, 2)],
        "a maximum that falls": [([[1]], [[3], [2], [0], [1]], VALUES, ALL, 2)],
        "a short last tile": [Drawn(h=2, mask=np.ones((5, 5), bool), tile=2)],
        "a causal mask": [Drawn(mask=np.tri(4, dtype=bool), tile=tile) for tile in (2, 1)],
        "nothing seen in the first tile": [Drawn(mask=np.tri(4, dtype=bool).T, tile=2)],
        "large scores": [
            ([[1], [-1]], [[1001], [1000], [-1000], [-1001]], VALUES, ALL * 2, 2),
            ([[1]], [[-1001], [-1000], [-1002], [-1003]], VALUES, ALL, 2),
            ([[1]], [[5000], [0], [1], [2]], VALUES, [[False, True, True, True]], 2),
        ],
        "very low scores": [
            ([[1e6]], [[1], [1], [-1e6], [1]], VALUES, [[False, False, True, False]], 2)
        ],
        "memory": [([[1]], [[1]], [[1]], [[True]], TILE)],
        "float32": [Drawn("float32", mask=np.tri(3, dtype=bool), tile=2)],
    },
)
