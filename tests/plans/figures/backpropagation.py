"""Days 15 to 21."""

import math

import numpy as np
from scipy.special import expit, log_expit

from drills.author import gradient


def slope(f, at):
    return gradient(f, np.array([at]))[0]


FACTS = {
    15: [("Then z moves {:.0f} times", [slope(lambda x: (3 * x) ** 2, 2)])],
    16: [
        ("never above {:.2f}", [slope(expit, 0)]),
        ("contributes {:.4f}", [expit(2)]),
        ("{:.4f}, 1.0123", [slope(lambda x: x * expit(x), 2)]),
    ],
    # After the step, h is (1.5, 0, 1.75).
    17: [("fallen from {:.4f} to {:.4f}", -log_expit([0, 2 * 1.5 - 1.75]))],
    18: [("2ab + a, which is {:.0f}", [slope(lambda b: (3 * b + 3) * b, 2)])],
    19: [("2ab = {:.0f} and a² = {:.0f}", gradient(lambda v: v[0] ** 2 * v[1], np.array([3, 2])))],
    20: [(">>> print(round((x @ W).std())) {:.0f}", [math.sqrt(100)])],
    21: [("[ {:.4f} {:.4f}]", [(1 - 0.9**100) / (1 - 0.9), -(1 - 0.9**100) / (1 + 0.9)])],
}
# The constant of GELU's cubic is a definition.
PINNED = {16: [0.044715]}
