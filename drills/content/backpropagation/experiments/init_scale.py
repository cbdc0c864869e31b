"""How exact must the first weights be?

Numbers of size 1 go through 50 layers of 128 units. The weights are drawn with the variance
`scale` / 128, and nothing is trained. A cell shows the size of what comes out: the root of its mean
square.

- **relu** has a ReLU after each layer, for which the lesson chose a scale of 2.
- **linear** has no activation.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep

WIDTH = 128
ROWS = 16


def size_after(init: Callable[..., Array], scale: float, layers: int, relu: bool = True) -> float:
    rng = np.random.default_rng(0)
    x = rng.normal(size=(ROWS, WIDTH))
    for _ in range(layers):
        x = x @ init(WIDTH, WIDTH, scale, rng)
        x = np.maximum(x, 0) if relu else x
    return float(np.sqrt(np.mean(x**2)))


def judge(result: float) -> tuple[float, str]:
    if result < 0.1:
        return result, "shrinks" if result > 0.001 else "vanishes"
    return result, "steady" if result < 10 else "grows" if result < 1000 else "explodes"


def conclude(layers: int) -> Conclusion:
    low, high = (2 * size ** (2 / layers) for size in (0.1, 10))
    return {"lowest_steady": low, "highest_steady": high}, (
        f"Each ReLU layer multiplies the mean square by about scale / 2, and the factors compound. "
        f"At a depth of {layers}, only scales from about {low:.3g} to {high:.3g} keep the size "
        "within ten times of where it began."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("scale", "The scale", "1, 1.5, 2, 2.5, 4", low=0.01, high=20, most=12),
    settings={"layers": Number("Layers", 50, low=1, high=100, whole=True)},
    variants={
        "relu": lambda scale, layers: size_after(drill.weight_init, scale, layers),
        "linear": lambda scale, layers: size_after(drill.weight_init, scale, layers, relu=False),
    },
    judge=judge,
    question="What happens to the signal in the ReLU network at each scale?",
    statuses={
        "vanishes": "Under 0.001",
        "shrinks": "From 0.001 to 0.1",
        "steady": "From 0.1 to 10",
        "grows": "From 10 to 1,000",
        "explodes": "1,000 or more",
    },
    conclude=conclude,
    labels={"lowest_steady": "lowest steady scale", "highest_steady": "highest steady scale"},
    drill="weight-init",
    yours=lambda function, scale, layers: size_after(function, scale, layers),
    log_y=True,
)
