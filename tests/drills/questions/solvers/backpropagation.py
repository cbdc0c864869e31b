"""Days 15 to 21. Slopes are measured, so that no solver repeats its question's formula."""

import re

import numpy as np
from scipy.special import expit, logit, softmax

from drills.author import gradient


def slope(f, at):
    return round(float(gradient(f, np.array([at]))[0]), 6)


def entry(f, at, d_out, index):
    return round(float(gradient(f, at, d_out).flat[int(index)]), 6)


def sums(prompt, n):
    values = {"a": 1}
    for name, left, right in re.findall(r"(\w) = (\w) \+ (\w)", prompt):
        values[name] = values[left] + values[right]
    return values["e"]


def unused_by_the_other(prompt, n):
    return re.search(r"([pq]) = [pq] ", prompt)[1]


def broadcast(prompt, n):
    b = np.zeros(n[4:].astype(int))
    return entry(lambda b: np.zeros((2, 2)) + b, b, n[:4].reshape(2, 2), 0)


def called_twice(n):
    a = b = 0
    for _ in range(2):
        b += n[1]
        a += n[0] * b
    return a


FROM_TEXT = {
    "paths-to-output": sums,
    "ready-to-pass-back": unused_by_the_other,
    "broadcast-gradient": broadcast,
}
FROM_NUMBERS = {
    "chain-of-slopes": lambda n: round(slope(lambda x: (n[0] * x + n[1]) ** 2, n[2])),
    "input-gradient": lambda n: entry(lambda x: x @ n[:4].reshape(2, 2), np.zeros(2), n[4:6], n[6]),
    "bias-gradient": lambda n: entry(lambda b: b, np.zeros(2), n[:6].reshape(3, 2), n[6]),
    "sigmoid-slope": lambda n: n[1] * slope(expit, logit(n[0])),
    "silu-slope": lambda n: slope(lambda x: x * expit(x), n[0]),
    "through-activations": lambda n: np.tile(n[1:], int(n[0])).prod(),
    "back-through-relu": lambda n: slope(lambda x: (x * n[1:4]).clip(0) * n[4:], n[0]),
    "first-layer-gradient": lambda n: slope(lambda u: (u * n[0]).clip(0) * n[2] * n[3], n[1]),
    "softmax-score-gradient": lambda n: entry(softmax, np.log(n[:3]), n[3:6], n[6]),
    "shared-value-gradient": lambda n: slope(lambda a: (a + n[1]) * a, n[0]),
    "power-gradient": lambda n: slope(lambda a: a ** n[1] * n[2], n[0]),
    "stale-gradient": called_twice,
    "broadcast-product": lambda n: slope(lambda w: n[:3] * w * n[4:], n[3]),
    "init-deviation": lambda n: np.sqrt(2 / n[0]),
    "signal-after-layers": lambda n: np.full(int(n[0]), n[1] / 2).prod(),
    "steps-in-training": lambda n: len(np.arange(0, n[0], n[1])) * n[2],
    "momentum-step": lambda n: round(n[0] - n[4] * np.polyval(n[1:3], n[3]), 9),
    "steady-speed": lambda n: n[2] * np.polyval(np.full(1000, n[0]), n[1]),
}
