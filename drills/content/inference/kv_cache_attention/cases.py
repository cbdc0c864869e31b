from drills.author import Dict, Drawn, Drill, Floats, Size

WEIGHTS = {name: Floats("D D", scale=0.3) for name in ("Wq", "Wk", "Wv", "Wo")}
CACHE = Floats("B H S h", scale=0.5, empty=True)

DRILL = Drill(
    parameters={
        "x": Floats("B T D", scale=0.5),
        "params": Dict(WEIGHTS, {"W_up": Floats("D F")}),
        "heads": Size("H"),
        "K_cache": CACHE,
        "V_cache": CACHE,
    },
    axes={"D": "H * 2 * pairs", "h": "2 * pairs", "H": (1, 2, 3), "pairs": (1, 2), "S": (0, 1, 4)},
    returns=("out", "K_cache", "V_cache"),
    keeps_dtype=True,
    cases={
        "an empty cache": [Drawn(heads=1, S=0, T=3), Drawn(heads=2, S=0, T=3)],
        "one new token": [Drawn(heads=1, S=2, T=1), Drawn(heads=2, pairs=2, S=3, T=1)],
        "several new tokens": [Drawn(heads=2, B=2, S=2, T=3), Drawn(S=3, T=2)],
        "a long cache": [Drawn(B=1, S=160, T=2)],
        "float32": [Drawn("float32", S=0, T=2), Drawn("float32", S=2, T=1)],
    },
)
