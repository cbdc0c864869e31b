from drills.author import Array, Dict, Drawn, Drill, Floats, Size

BLOCK = {
    **{name: Floats("D D", scale=0.2) for name in ("Wq", "Wk", "Wv", "Wo")},
    **{name: Floats("D F", scale=0.2) for name in ("W_gate", "W_up")},
    "W_down": Floats("F D", scale=0.2),
    **{name: Floats("D", scale=0.4) for name in ("attention_gain", "swiglu_gain")},
}
ENDS = {"unembedding": Floats("D V"), "embedding": Floats("V D"), "final_gain": Floats("D")}


def blocks(*numbers: int) -> dict:
    return {f"{n}.{name}": spec for n in numbers for name, spec in BLOCK.items()}


DRILL = Drill(
    parameters={
        "inputs": Array("B T", "indices", into="V"),
        # The later blocks come out of order, as they may from a file.
        "params": Dict(ENDS | blocks(0), blocks(1), blocks(3, 2), blocks(*range(10, 3, -1))),
        "heads": Size("H"),
    },
    axes={"D": "H * 2 * pairs", "H": (1, 2), "pairs": (1, 2), "groups": (0, 1)},
    returns=("logits", "saved"),
    keeps_dtype=True,
    cases={
        "one block": [Drawn(inputs=[[1, 0, 2]], V=4, heads=1, pairs=2, groups=0)],
        "two blocks": [Drawn(inputs=[[1, 0, 2], [2, 2, 1]], V=3, heads=2, groups=1)],
        "four blocks": [Drawn(B=1, T=2, V=3, groups=2)],
        "eleven blocks": [Drawn(B=1, T=2, V=3, F=1, heads=1, pairs=1, groups=3)],
        "float32": [Drawn("float32")],
    },
)
