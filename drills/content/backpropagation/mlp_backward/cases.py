import numpy as np

from drills.author import Array, Dict, Drawn, Drill


def layer(n: int) -> dict[str, Array]:
    return {
        f"W{n}": Array(f"D{n - 1} D{n}", "values", scale=0.5),
        f"b{n}": Array(f"D{n}", "values", scale=0.3),
    }


def has_its_classes(X: np.ndarray, targets: np.ndarray, params: dict) -> str | None:
    classes = len(params[f"b{len(params) // 2}"])
    if classes < 2 or targets.max() >= classes:
        return "the last layer needs at least 2 outputs, and one for each target"
    return None


ONE = {"W1": [[1, -1], [0, 2]], "b1": [0, 1]}
TWO = ONE | {"W2": [[1, 2], [-1, 1]], "b2": [1, 0]}

DRILL = Drill(
    parameters={
        "X": Array("N D0", "values"),
        "targets": Array("N", "indices", into="K"),
        "params": Dict(*map(layer, (1, 2, 3, 4))),
    },
    axes={"K": (2, 3)},
    rule=has_its_classes,
    returns=("loss", "grads"),
    cases={
        "one layer": [([[1, 2]], [0], ONE), ([[1, 2], [-1, 1], [2, 0]], [0, 1, 1], ONE)],
        "a unit that is off": [([[-1, 1]], [0], TWO), ([[3, 0.5], [1, 1]], [1, 0], TWO)],
        "a unit at exactly 0": [([[0, 1]], [0], TWO)],
        "keys in another order": [([[1, 2]], [0], dict(reversed(TWO.items())))],
        "deep networks": [Drawn(groups=2, N=5), Drawn(groups=3, N=5)],
        "large logits": [([[1000, 1], [-1000, 500]], [1, 0], ONE)],
    },
)
