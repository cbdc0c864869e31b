import math

import numpy as np
from scipy.special import expit, log_expit, log_softmax, logit, logsumexp, rel_entr, softmax
from scipy.stats import entropy

BATCH_LOSS = -log_softmax([[1, 2, 5], [0.1, 3, 0.2]], axis=-1)[[0, 1], [2, 0]].mean()
DAY_THREE = softmax([2, 1, 0.1, -1])
SMOOTHED = [0.925, 0.025, 0.025, 0.025]

FACTS = {
    1: [
        ("array([{:.2f}  , {:.4f}, {:.4f}])", softmax([1000, 1001, 1002])),
        ("array([{:.4f}, 0.", [-math.log(0.7)]),
        ("{:.4f}", [BATCH_LOSS]),
    ],
    2: [("{:.2%}, {:.2%} and {:.2%}", softmax([2, 3, 5]))],
    3: [
        ("{:.1%}, {:.1%}, {:.1%} and {:.1%}", DAY_THREE),
        ("{:.3f} of at most {:.3f}", [entropy(DAY_THREE), math.log(4)]),
    ],
    4: [
        ("The logit is {:.0f} at p = 0.5", [logit(0.5)]),
        ("array([{:.4f}, {:.4f}])", expit([1.5, -1.5])),
    ],
    5: [("{:.4f}", [np.mean([entropy([1, 0], [p, 1 - p]) for p in (0.9, 0.8, 0.4)])])],
    6: [
        ("the log-sum-exp is {:.4f}", [logsumexp([1000, 1001, 1002])]),
        ("the log-softmax is [{:.0f}, −{:.0f}]", abs(log_softmax([0, -2000]))),
    ],
    7: [
        (
            "A clip at 1e-12 reports {:.2f} where the true loss is {:.0f}",
            [-math.log(1e-12), -log_softmax([1000, 0])[1]],
        ),
        ("The same {:.4f}", [BATCH_LOSS]),
        ("{:.4f}, which is the entropy of q", [entropy(SMOOTHED)]),
        ("gap of about {:.1f}", [math.log(SMOOTHED[0] / SMOOTHED[1])]),
    ],
    8: [
        ("array([{:.2f}  ,  {:.4f},  {:.4f}])", softmax([1, 2, 3]) - [1, 0, 0]),
        ("[{:.4f}, {:.4f}, {:.4f}]", softmax([0.1, 3, 0.2])),
    ],
    9: [("fallen from {:.4f} to {:.4f}", -log_expit([0, 0.5]))],
    10: [("The perplexity is {:.1f}", [(0.5**3 * 0.0001) ** -0.25])],
    11: [("array([{:.4f}, {:.4f}, 0.", softmax([2, 0]))],
    12: [("an {:.0%} chance", [1 - 0.98**100])],
    13: [("you lose {:.4f} nats", [rel_entr([0.9, 0.1], [0.5, 0.5]).sum()])],
    14: [("{:.4f} {:.4f}", [expit(0.3), -log_expit(0.3)])],
}

# Day 1's table of dtypes, without the powers of ten.
FORMATS = [
    np.finfo("float64").max / 1e308,
    float(np.finfo("float32").max) / 1e38,
    53 * math.log10(2),
    float(np.finfo("float16").max),
]
PINNED = {
    1: [1e-12, *FORMATS],
    8: [softmax([1, 2, 3])[0], -log_softmax([1000, 0])[1]],
    9: [math.log(2)],
    10: [0.1, 1 - math.exp(-0.1)],
}
