from drills.author import Arrays, Drawn, Drill, Number

DRILL = Drill(
    parameters={
        "params": Arrays(),
        "grads": Arrays(),
        "velocity": Arrays(),
        "learning_rate": Number(0, 10, usual=(0.1, 0.5, 0.03)),
        "momentum": Number(0, 0.9999, usual=(0.9, 0.6, 0.99)),
    },
    returns=("params", "velocity"),
    keeps_dtype=True,
    cases={
        "the first step": [({"w": [1, 1]}, {"w": [2, -3]}, {"w": [0, 0]}, 0.1, 0.9)],
        "a later step": [({"w": [1, 1]}, {"w": [2, -3]}, {"w": [4, 5]}, 0.1, 0.9)],
        "a gradient of 0": [({"w": [1]}, {"w": [0]}, {"w": [4]}, 0.1, 0.9)],
        "keys in another order": [
            ({"a": [1], "b": [2]}, {"b": [3], "a": [-4]}, {"b": [5], "a": [7]}, 0.1, 0.9)
        ],
        "no momentum": [Drawn(momentum=0)],
        "float32": [Drawn("float32")],
    },
)
