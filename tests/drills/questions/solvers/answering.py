"""Days 46 to 53. Where they can, the solvers count or measure instead of using a formula."""

import re
from itertools import combinations

import numpy as np
from scipy.linalg import block_diag
from scipy.optimize import brentq
from scipy.special import expit, log_expit, softmax
from scipy.stats import binom, entropy

from drills.author import gradient


def slope(f, at):
    return round(float(gradient(f, np.array([at], float))[0]), 6)


def rows_packed(n):
    rows = room = 0
    for size in n[:-1]:
        rows, room = (rows, room - size) if size <= room else (rows + 1, n[-1] - size)
    return rows


def pass_at_k(n):
    return np.mean([min(picks) < n[1] for picks in combinations(range(int(n[0])), int(n[2]))])


def soft_target_gradient(n):
    T, p, q = n
    return slope(
        lambda z: T**2 * entropy([p, 1 - p], softmax([z[0] / T, 0])), T * np.log(q / (1 - q))
    )


FROM_TEXT = {"number-read": lambda prompt, n: int(re.findall(r"\d+", prompt)[-1])}
FROM_NUMBERS = {
    "conv-output-side": lambda n: len(np.arange(-n[2], n[0] + n[2] - n[1] + 1, n[3])),
    "conv-weights": lambda n: n[3] * n[3] * n[1] * n[2],
    "patch-tokens": lambda n: n[0] * n[1] / n[3] ** 2,
    "training-days": lambda n: (2 + 4) * n[0] * n[1] / n[2],
    "training-gigabytes": lambda n: n[0] * np.zeros(4, np.float32).nbytes,
    "power-law-step": lambda n: (
        n[0] + np.exp(np.polyval(np.polyfit([0, 1], np.log(n[1:] - n[0]), 1), 2))
    ),
    "independent-tries": lambda n: binom.sf(0, n[1], n[0]),
    "pass-at-k-by-hand": pass_at_k,
    "targets-that-count": lambda n: (n[3:] + 1).sum(),
    "first-counted-target": lambda n: f"u{'p' * int(n[0])}s{'a' * int(n[1])}e"[1:].index("a"),
    "masked-loss": lambda n: n[[1, 2, 3, 6]].mean(),
    "rows-packed": rows_packed,
    "packed-pairs": lambda n: block_diag(*(np.tri(int(size)) for size in n)).sum(),
    "loss-over-microbatches": lambda n: np.repeat(n[1::2], n[::2].astype(int)).mean(),
    "adapter-size": lambda n: n[0] * n[2] + n[2] * n[1],
    "adapter-output": lambda n: n[0] + n[1] * n[3] / n[2],
    "adapter-gradient": lambda n: slope(lambda x: n[4] * (x * n[0] + n[3] * x * n[1] * n[2]), 1),
    "softened-teacher": lambda n: softmax(n[:2] / n[2])[1],
    "distill-by-hand": lambda n: n[0] ** 2 * entropy(n[1:3], n[3:]),
    "soft-target-gradient": soft_target_gradient,
    "last-real-token": lambda n: np.flatnonzero(n)[-1],
    "reward-push": lambda n: slope(lambda r: -log_expit(r - n[2]) / n[0], n[1]),
    "settled-gap": lambda n: brentq(lambda gap: n[0] * expit(-gap) - n[1] * expit(gap), -9, 9),
}
