"""Days 38 to 45."""

import math

import numpy as np
from scipy.special import expit, softmax

from drills.milestones import corpus, model, pretraining

RUN = pretraining.Pretraining().steps, pretraining.WINDOWS, model.CONTEXT
FACTS = {
    38: [
        ("array([{:.4f},", [1 + math.cos(0.5) + 2 * math.sin(0.5)]),
    ],
    39: [
        ("Ours has {} tokens", [len(corpus.WORDS)]),
        ("steps, windows, length = {}, {}, {}", RUN),
    ],
    40: [("That is {:,} passes", [math.comb(257, 2)])],
    41: [("array([{:.4f}])", [np.average([10, 20, 40], weights=[4, 7, 3])])],
    42: [("array([{:.4f},", [softmax([1, 0, 3, 2]) @ [10, 20, 30, 40]])],
    43: [("They add up to {:.1f}", [np.minimum([0.7, 0.2, 0.1], [0.3, 0.3, 0.4]).sum()])],
    44: [("The true total is {}", [100 * 2 + 50 * 4])],
    45: [
        ("array([{:.4f}, {:.4f}])", expit([1, -1])),
        ("eight experts hold {:,} weights", [8 * 3 * model.SIZE.width * model.SIZE.hidden]),
    ],
}
# A line of the corpus.
PINNED = {39: [7 + 11]}
