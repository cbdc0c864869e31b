from drills.author import Dict, Drawn, Drill, Floats, Size

PARAMS = {
    **{name: Floats("D D", scale=0.2) for name in ("Wq", "Wk", "Wv", "Wo")},
    **{name: Floats("D F", scale=0.3) for name in ("W_gate", "W_up")},
    "W_down": Floats("F D", scale=0.3),
    **{name: Floats("D", scale=0.4) for name in ("attention_gain", "swiglu_gain")},
}

DRILL = Drill(
    parameters={"x": Floats("B T D"), "params": Dict(PARAMS), "heads": Size("H")},
    axes={"D": "H * 2 * pairs", "H": (1, 2), "pairs": (1, 2)},
    returns=("out", "saved"),
    keeps_dtype=True,
    cases={
        "one token": [Drawn(B=1, T=1, heads=1, pairs=2)],
        "one text": [Drawn(B=1, T=3, heads=1, pairs=2)],
        "several heads": [Drawn(B=2, T=3, heads=n, pairs=2) for n in (2, 3)],
        "float32": [Drawn("float32")],
    },
)
