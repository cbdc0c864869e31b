"""Days 46 to 53."""

from itertools import combinations

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.signal import correlate2d
from scipy.special import log_expit, softmax
from scipy.stats import entropy, linregress

from drills.author import gradient

CORRELATED = correlate2d(np.arange(16).reshape(4, 4), [[1, 0], [0, 10]], "valid")
LINE = linregress(np.log([1e5, 1e6, 1e7, 1e8]), np.log([4.1, 1.9, 1.0, 0.5]))
KL = entropy(softmax([2, 1, 0]), np.ones(3))
SETTLED = minimize_scalar(lambda gap: -4 * log_expit(gap) - log_expit(-gap)).x

FACTS = {
    46: [("The {} is", [CORRELATED[0, 2]])],
    47: [("The line predicts {:.2f}", [np.exp(LINE.intercept) * 1e10**LINE.slope])],
    48: [("pass@3 is {:.1f}", [np.mean([min(three) < 2 for three in combinations(range(6), 3)])])],
    49: [("each row first would give {:.0f}", [np.mean([np.mean([1, 2, 3]), 6])])],
    50: [("The true mean is {}", [np.mean([3] * 4 + [1] * 12)])],
    51: [
        (
            "({:.1f}, {:.1f}, {:.1f})",
            gradient(lambda v: v[2] * (5 + 2 * v[0] * v[1]), np.array([0.5, 4, 3])),
        )
    ],
    52: [("The divergence is {:.4f}, and the loss is {:.2f}", [KL, 16 * KL])],
    53: [("a gap of {:.4f} means", [SETTLED])],
}
