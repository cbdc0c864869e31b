"""How far a window sees

A signal of 1 is put in one token, and 0 in all the others. It passes through 8 layers of attention
with a window of 4, in which every visible token gets the same weight. A cell shows how much of the
signal reaches a token `distance` places later.

- **window** is that stack of layers.
- **one-layer** is the first of them alone.

Afterwards, change `layers` and `window`.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep


def arrived(attend: Callable[..., Array], distance: int, window: int, layers: int) -> float:
    # The signal starts a whole window in, so that every token it meets has a full one.
    signal = np.zeros((window + distance + 1, 1))
    signal[window] = 1
    for _ in range(layers):
        signal = np.asarray(attend(np.zeros_like(signal), np.zeros_like(signal), signal, window))
    return float(signal[-1, 0])


def conclude(window: int, layers: int) -> Conclusion:
    reach = layers * (window - 1)
    at_edge = arrived(drill.sliding_window_attention, reach, window, layers)
    return {"reach": reach, "at_edge": at_edge}, (
        f"Each layer carries the signal at most {window - 1} places, so {layers} of them reach "
        f"{reach} back. At that distance only one route is left, the longest hop every time, and "
        f"{at_edge:.2g} of the signal arrives. Training can favour that route, but not extend it."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "distance", "Places later", "3, 12, 21, 24, 25, 32", low=0, high=200, whole=True, most=20
    ),
    settings={
        "window": Number("Tokens in a window", 4, low=1, high=16, whole=True),
        "layers": Number("Layers of attention", 8, low=1, high=16, whole=True),
    },
    variants={
        "window": lambda distance, window, layers: arrived(
            drill.sliding_window_attention, distance, window, layers
        ),
        "one-layer": lambda distance, window: arrived(
            drill.sliding_window_attention, distance, window, 1
        ),
    },
    judge=lambda result: (result, "clear" if result >= 0.01 else "faint" if result else "none"),
    question="After all the layers, how much of the signal has come this far?",
    statuses={"clear": "A hundredth or more", "faint": "Less, but not 0", "none": "Exactly 0"},
    conclude=conclude,
    labels={"reach": "furthest distance reached", "at_edge": "signal that gets there"},
    drill="sliding-window-attention",
    yours=lambda function, distance, window, layers: arrived(function, distance, window, layers),
    as_is=True,
)
