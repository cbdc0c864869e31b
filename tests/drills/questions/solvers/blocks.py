"""Days 30 to 37. Arrays are really built, and slopes are measured."""

import numpy as np
from scipy.special import expit

from drills.author import gradient


def whole(n):
    return n.astype(int).tolist()


def zeros(n):
    return np.zeros(whole(n), int)


def measured(f, at, d_out=1):
    return gradient(f, np.array(at, float), d_out).round(6)


def split(x, heads):
    return np.stack(np.split(x, int(heads), axis=-1), axis=1)


def table_gradient(n):
    return round(measured(lambda table: table[whole(n[:5])], np.zeros(6), n[5:10])[int(n[10])])


def bigram_chance(n):
    text, (first, second) = n[:-2], n[-2:]
    return np.mean(text[1:][text[:-1] == first] == second)


def split_entry(n):
    return split(np.arange(int(n[0])).reshape(whole(n[1:4])), n[4])[*whole(n[5:])]


def stream_after_block(n):
    x = n[2]
    for factor in n[:2]:
        x += factor * x
    return int(x)


def slope_through_skips(n):
    def stack(x):
        for _ in range(int(n[0])):
            x = x + n[1] * x
        return x

    return measured(stack, [1])[0]


def block_weights(n):
    D, _, F = whole(n)
    return sum(np.empty(shape).size for shape in [(D, D)] * 4 + [(D, F)] * 3 + [D] * 2)


FROM_NUMBERS = {
    "embedded-shape": lambda n: zeros(n[2:])[zeros(n[:2])].shape,
    "looked-up-entry": lambda n: int(n[:9].reshape(3, 3)[whole(n[9:12])][*whole(n[12:])]),
    "table-gradient": table_gradient,
    "pair-angle": lambda n: n[3] * np.geomspace(1, 1 / n[1], int(n[0]) // 2 + 1)[int(n[2])],
    "turned-pair": lambda n: round((complex(*n[:2]) * complex(*n[2:])).imag, 6),
    "same-score-position": lambda n: int(n[1] + n[2] - n[0]),
    "window-starts": lambda n: sum(start + n[1] < n[0] for start in range(int(n[0]))),
    "window-targets": lambda n: whole(n[1:8][int(n[8]) :][:3]),
    "bigram-chance": bigram_chance,
    "split-shape": lambda n: split(zeros(n[:3]), n[3]).shape,
    "split-entry": split_entry,
    "head-score": lambda n: n[2] * (n[1] / n[0]) ** 0.5,
    "cross-weights-shape": lambda n: (
        (split(zeros(n[:3]), n[6]) @ split(zeros(n[3:6]), n[6]).mT).shape
    ),
    "merged-column": lambda n: np.split(np.arange(int(n[0])), int(n[1]))[int(n[3])][int(n[2])],
    "gated-unit": lambda n: n[0] * expit(n[0]) * n[1],
    "stream-after-block": stream_after_block,
    "pre-norm-entry": lambda n: round(n[0] + n[2] * n[0] / np.mean(n[:2] ** 2) ** 0.5, 6),
    "slope-through-skips": slope_through_skips,
    "logits-shape": lambda n: (zeros(n[:2])[zeros(n[2:])] @ zeros(n[:2]).T).shape,
    "block-weights": block_weights,
    "tied-total": lambda n: int(n[0]) - zeros(n[1:]).size,
    "value-gradient": lambda n: measured(lambda v: n[:4].reshape(2, 2) @ v, [0, 0], n[4:])[0],
    "query-gradient": lambda n: measured(lambda q: q * n[3:] / n[0] ** 0.5, [0], n[1:3])[0],
    "gate-gradient": lambda n: measured(lambda z: (n[0] + n[1] * z) * n[2], [0], n[3])[0],
}
