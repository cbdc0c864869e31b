"""Days 22 to 29."""

import math

import numpy as np
from scipy import stats

from drills.author import gradient

ROW = np.array([1.0, 7.0])

FACTS = {
    22: [("hold only {:.0%} of the weight", [0.1 + 0.9 * 0.1])],
    23: [("it keeps {:.4f} of itself", [math.prod([1 - 0.01 * 0.1] * 1000)])],
    24: [("a norm of {:.0f}", [math.hypot(3, 4, 12)])],
    25: [("becomes {:.1f} with a gain of 2", [2 * stats.zscore([3, 9, 11, 17])[3] + 1])],
    26: [
        (
            "gradients are {:.2f} and −{:.2f}",
            abs(gradient(lambda x: x / np.sqrt(np.mean(x**2)), ROW, np.array([5.0, 0.0]))),
        )
    ],
    27: [("takes {} bytes for each weight", [np.zeros(3, np.float32).nbytes])],
    28: [("four characters and {} bytes", [len("café".encode())])],
    29: [("from {} bytes to", [len(b" hug hug hug pug pun pun bun")])],
}
# Usual settings, the count of bytes with the ids around it, and the size of GPT-2's vocabulary.
PINNED = {
    22: [0.999, 1e-8, 0.95],
    25: [1e-5, 0.9, 2 * 1.4 + 1],
    28: [255, 256],
    29: [255, 256, 50_000, 50_257],
}
