"""Days 30 to 37."""

import numpy as np
from scipy.special import expit, softmax

from drills.milestones import lab

MODEL = lab.new_model(np.random.default_rng(0))

FACTS = {
    30: [("d_out[3] array([{:.0f}., {:.0f}.])", np.add([1, 2], [4, 5]))],
    # The key is 2, and the query 3 + 4i is two radians further round.
    31: [("42 40 {:.4f}", [(2 * (3 + 4j) * np.exp(2j)).real])],
    32: [("which makes {} of them", [len(np.lib.stride_tricks.sliding_window_view(range(11), 4))])],
    33: [("(Q @ K.mT).shape {}", [np.inner(np.ones((2, 3, 5, 4)), np.ones((7, 4))).shape])],
    34: [("the open gate is {:.4f}", [3 * expit(3)])],
    35: [("so the branch reads {:.1f} and {:.1f}", np.array([1, 7]) * 2**0.5 / np.hypot(1, 7))],
    36: [("That is {:,} numbers", [sum(array.size for array in MODEL.values())])],
    37: [("the blend of {:.4f}", [softmax([1, 0]) @ [2, 6]])],
}
