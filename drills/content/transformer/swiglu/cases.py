from drills.author import Dict, Drawn, Drill, Floats

MATRICES = {
    "W_gate": Floats("D F", scale=0.5),
    "W_up": Floats("D F", scale=0.5),
    "W_down": Floats("F D", scale=0.5),
}
SMALL = {"W_gate": [[0], [1]], "W_up": [[1], [1]], "W_down": [[1, -1]]}

DRILL = Drill(
    parameters={"x": Floats("... D"), "params": Dict(MATRICES, {"Wq": Floats("D D")})},
    returns=("out", "saved"),
    keeps_dtype=True,
    cases={
        "a square layer": [Drawn(x=[[1, 2], [-1, 0.5]], F=2, groups=0)],
        "one token": [([1, 2], SMALL), ([3, -1], SMALL)],
        "a batch of texts": [Drawn(x=[[[1, 2], [0, -1], [2, 1]]] * 2, F=5)],
        "other keys": [Drawn(groups=1)],
        "keys in another order": [([1, 2], dict(reversed(SMALL.items())))],
        "large inputs": [([[1, 1000], [1, -1000]], SMALL)],
        "float32": [Drawn("float32")],
    },
)
