import numpy as np

from drills.author import Array, Drawn, Drill, Floats

CAUSAL = np.tri(3, dtype=bool)

DRILL = Drill(
    parameters={
        "Q": Floats("B H T h", scale=0.5),
        "K": Floats("B G S h", scale=0.5),
        "V": Floats("B G S h"),
        "mask": Array("T S", "mask"),
    },
    axes={"H": "G * sharing", "G": (1, 2, 3), "sharing": (1, 2, 3)},
    rule=lambda Q, K, V, mask: None if mask.any(axis=-1).all() else "every query must see a key",
    returns="out",
    keeps_dtype=True,
    cases={
        "no sharing": [Drawn(G=2, sharing=1, h=2, mask=CAUSAL)],
        "one KV head": [Drawn(G=1, sharing=3, h=2, mask=CAUSAL)],
        "groups": [Drawn(B=2, G=G, sharing=n, mask=CAUSAL) for G, n in ((2, 2), (2, 3), (3, 2))],
        "more keys than queries": [Drawn(G=2, sharing=2, mask=[[True, False, True]])],
        "large scores": [([[[[40]], [[-40]]]], [[[[30], [29]]]], [[[[1], [2]]]], [[True, True]])],
        "a long text": [Drawn(B=1, G=2, sharing=2, mask=np.tri(70, dtype=bool))],
        "float32": [Drawn("float32", G=2, sharing=2, mask=CAUSAL)],
    },
)
