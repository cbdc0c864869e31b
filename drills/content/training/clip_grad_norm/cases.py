import numpy as np

from drills.author import Arrays, Drawn, Drill, Number


def rule(grads, max_norm):
    if any(np.abs(grad).max() > 1e12 for grad in grads.values()):
        return "The entries of grads must be within ±1e12."


DRILL = Drill(
    parameters={"grads": Arrays(), "max_norm": Number(1e-9, 1e9, usual=(1, 0.5, 3, 100))},
    returns=("grads", "norm"),
    keeps_dtype=True,
    rule=rule,
    cases={
        "one vector": [({"w": [3, -4]}, 1), ({"w": [3, -4]}, 2)],
        "within the limit": [({"w": [3, -4]}, 10), ({"w": [3, -4]}, 5), ({"w": [0.3, 0.4]}, 2)],
        "several arrays": [({"W": [[3, 0]], "b": [-4]}, 2), ({"a": [3], "b": [4]}, 4.5)],
        "a matrix": [({"W": [[1, 2], [-4, 2]]}, 2)],
        "all zeros": [({"w": [0, 0]}, 1)],
        "tiny and huge": [({"w": [3e-3, 4e-3]}, 1e-3), ({"w": [3e11, -4e11]}, 1)],
        "float32": [Drawn("float32", max_norm=0.5), Drawn("float32", max_norm=100)],
    },
)
