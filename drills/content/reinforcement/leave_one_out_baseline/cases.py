from drills.author import Drawn, Drill, Floats

DRILL = Drill(
    parameters={"rewards": Floats("N C", called="prompts answers")},
    returns="baselines",
    keeps_dtype=True,
    cases={
        "one prompt": [[[2, 4, 9]]],
        "a square batch": [[[1, 0, 0], [2, 4, 9], [-1, 3, 5]]],
        "two answers": [[[1, 0], [-2, 5], [3, 4]]],
        "equal rewards": [[[1, 1, 0, 0], [1, 1, 1, 1], [0, 0, 0, 0]]],
        "a large offset": [[[1000, 1001, 1000]]],
        "float32": [Drawn("float32")],
    },
)
