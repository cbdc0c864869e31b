import re

import numpy as np
from scipy.special import expit, log_expit, log_softmax, logit, logsumexp, softmax
from scipy.stats import entropy, gmean


def overflows(prompt, n):
    x = np.array(n[:3], dtype=re.search(r"float\d+", prompt)[0])
    with np.errstate(over="ignore"):
        return "yes" if np.isinf(np.exp(x - x.max() if "max()" in prompt else x)).any() else "no"


def shapes(prompt):
    found = re.findall(r"shape \((.*?)\)", prompt)
    return [np.zeros([int(size) for size in re.findall(r"\d+", each)]) for each in found]


def broadcast(prompt, n):
    a, b = shapes(prompt)
    try:
        return (a - b).shape
    except ValueError:
        return "error"


def direction(prompt, n):
    measure = entropy if "entropy" in prompt else max if "largest" in prompt else min
    return "up" if measure(softmax(n[:3] / n[4])) > measure(softmax(n[:3] / n[3])) else "down"


def masked(prompt, n):
    mask = [word == "True" for word in re.findall("True|False", prompt)[:3]]
    return at(softmax(np.where(mask, n[:3], -np.inf)), n)


def at(results, n):
    """The result for the score that the prompt names last."""
    return results[list(n).index(n[-1])]


def halves(n):
    return n.reshape(2, -1)


FROM_TEXT = {
    "will-it-overflow": overflows,
    "broadcast-shape": broadcast,
    "temperature-direction": direction,
    "masked-weight": masked,
    "smoothed-label": lambda prompt, n: (1 - n[1]) * ("true" in prompt) + n[1] / n[0],
    "reduced-shape": lambda prompt, n: (
        shapes(prompt)[0].sum(axis=int(n[2]), keepdims="keepdims" in prompt).shape
    ),
}
FROM_NUMBERS = {
    "softmax-entry": lambda n: at(softmax(n[:3]), n),
    "shift-effect": lambda n: softmax(halves(n[1:])[1]).max(),
    "loss-from-probabilities": lambda n: entropy(n[3:], n[:3]),
    "batch-mean": lambda n: -np.log(n[1:]).mean(),
    "one-hot-row": lambda n: np.eye(int(n[2]))[int(n[1])],
    "without-keepdims": lambda n: (halves(n[:4]) / halves(n[:4]).sum(1))[int(n[5]), int(n[6])],
    "tempered-probability": lambda n: at(softmax(n[:3] / n[3]), n),
    "entropy-by-hand": entropy,
    "largest-entropy": lambda n: np.log(n[0]),
    "probability-from-odds": lambda n: expit(np.log(n[0] / n[1])),
    "logit-by-hand": lambda n: logit(n[0]),
    "sigmoid-by-hand": lambda n: expit(n[0]),
    "two-class-softmax": lambda n: softmax(n)[0],
    "logistic-cost": lambda n: -np.log(abs(1 - n[2] - n[1])),
    "binary-batch-cost": lambda n: -np.log(abs(1 - n[3:] - n[1:3])).mean(),
    "cost-from-score": lambda n: -log_expit(n[0] * (2 * n[1] - 1)),
    "logsumexp-by-hand": logsumexp,
    "log-softmax-entry": lambda n: at(log_softmax(n[:3]), n),
    "add-in-log-space": lambda n: np.log(np.exp(n).sum()),
    "far-log-probability": lambda n: round(log_softmax(n)[1]),
    "loss-from-scores": lambda n: -log_softmax(n[:3])[int(n[3])],
    "confident-miss": lambda n: round(-log_softmax(n)[-1]),
    "smoothed-loss": lambda n: -np.log(n[:2]) @ [1 - n[2] / 2, n[2] / 2],
    "gradient-entry": lambda n: softmax(n[:3])[int(n[5])] - (n[3] == n[5]),
    "batch-gradient": lambda n: (n[1 + int(n[4])] - 1) / n[0],
    "central-difference": lambda n: n[0] * (3 * n[1] ** 2 + n[2] ** 2),
    "descent-step": lambda n: round(n[0] - n[1] * n[2], 9),
    "relu-forward": lambda n: n[:3].clip(0) @ n[3:],
    "weight-gradient-shape": lambda n: n[1:],
    "stacked-layers": lambda n: np.polyval(n[2:], np.polyval(n[:2], 0)),
    "shifted-targets": lambda n: n[1:],
    "scored-positions": lambda n: np.zeros(n.astype(int))[:, 1:].size,
    "perplexity-from-loss": lambda n: np.exp(n[1] / n[0]),
    "perplexity-by-hand": lambda n: 1 / gmean(n),
    "scaled-score": lambda n: np.dot(*halves(n)) / np.sqrt(len(n) / 2),
    "attention-output": lambda n: softmax(n[:2]) @ n[2:],
    "causal-count": lambda n: np.tri(int(n[0])).sum(),
    "top-k-probability": lambda n: n[-1] / np.sort(n[1:-1])[-int(n[0]) :].sum(),
    "tokens-kept": lambda n: (np.sort(n[1:])[::-1].cumsum() < n[0]).sum() + 1,
    "drawn-token": lambda n: np.searchsorted(n[2:6].cumsum(), n[-1]),
    "kl-by-hand": lambda n: entropy(n[:2], n[2:]),
    "kl-from-uniform": lambda n: np.log(n[0]) - n[1],
    "running-total": lambda n: np.exp(np.logaddexp(n[0] + np.log(n[1]), n[2]) - max(n[0], n[2])),
    "answer-log-probability": lambda n: np.log(n.prod()),
    "preference-margin": lambda n: n[4] * (n[:4] @ [1, -1, -1, 1]),
    "preference-loss": lambda n: -log_expit(n[2] * (n[0] - n[1])),
}
