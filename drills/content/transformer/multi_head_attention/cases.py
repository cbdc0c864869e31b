import numpy as np

from drills.author import Array, Dict, Drawn, Drill, Floats, Maybe, Size

WEIGHTS = {name: Floats("D D", scale=0.3) for name in ("Wq", "Wk", "Wv", "Wo")}
CAUSAL = np.tri(3, dtype=bool)


def fits(x, params, heads, mask, positions, source) -> str | None:
    if source is None and mask.shape[0] != mask.shape[1]:
        return "with no source, the mask must be (T, T)"
    if source is not None and positions is not None:
        return "give positions or a source, and not both"
    return None if mask.any(axis=-1).all() else "every query must see at least one key"


DRILL = Drill(
    parameters={
        "x": Floats("B T D", scale=0.5),
        "params": Dict(WEIGHTS, {"W_up": Floats("D F")}),
        "heads": Size("H"),
        "mask": Array("T S", "mask"),
        "positions": Maybe(Array("T", "indices", into="P")),
        "source": Maybe(Floats("B S D", scale=0.5)),
    },
    axes={"D": "H * 2 * pairs", "H": (1, 2, 3), "pairs": (1, 2), "P": (9,)},
    rule=fits,
    returns=("out", "saved"),
    keeps_dtype=True,
    cases={
        "one head": [Drawn(heads=1, mask=CAUSAL, positions=None, source=None)],
        "several heads": [Drawn(heads=n, mask=CAUSAL, positions=None, source=None) for n in (2, 3)],
        "positions": [
            Drawn(heads=2, pairs=2, mask=CAUSAL, positions=positions, source=None)
            for positions in ([0, 1, 2], [5, 7, 100])
        ],
        "a source": [Drawn(T=2, S=3, positions=None), Drawn(T=3, S=1, mask=[[True]] * 3)],
        "float32": [Drawn("float32", mask=CAUSAL, positions=[0, 1, 2], source=None)],
        "a large batch": [Drawn(B=70, T=2, S=3, positions=None)],
        "a long text": [Drawn(B=1, mask=np.tri(70, dtype=bool), positions=range(70), source=None)],
    },
)
