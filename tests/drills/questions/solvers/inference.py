"""Days 38 to 45. Where it can, a solver builds the thing and measures it."""

import numpy as np
from scipy.special import log_softmax, softmax

from drills.author import gradient


def slope(f, at):
    return round(float(gradient(f, np.array(at, float))[0]), 6)


def turned_back(n):
    turn, arriving = complex(n[0], n[1]), complex(n[2], n[3])
    return slope(lambda x: (complex(*x) * turn * arriving.conjugate()).real, [1, 1])


def two_skips(n):
    def loss(x):
        for branch in n[:2]:
            x = x + branch * x
        return n[2] * x

    return slope(loss, [1])


def band(tokens, window):
    return np.tri(int(tokens)) - np.tri(int(tokens), k=-int(window))


def reach(n):
    routes = np.linalg.matrix_power(band(150, n[1]), int(n[0]))
    return np.count_nonzero(routes[-1]) - 1


def leftover(n):
    owed = n[3:] - np.minimum(n[:3], n[3:])
    return owed[0] / owed.sum()


FROM_NUMBERS = {
    "turned-back": turned_back,
    "skip-gradient": two_skips,
    "directional-check": lambda n: slope(lambda t: n[:2] @ (t * n[2:]), [0]),
    "weighted-logit-gradient": lambda n: slope(
        lambda z: -n[1] * log_softmax(z)[0], np.log([n[0], 1 - n[0]])
    ),
    "bits-from-nats": lambda n: -n[0] * np.log2(np.exp(-n[1])) / n[2],
    "tokens-trained-on": lambda n: n.prod(),
    "cache-size": lambda n: 2 * np.delete(n, 1).prod(),
    "keys-in-view": lambda n: np.tri(int(n[0] + n[1]))[int(n[0] + n[2])].sum(),
    "shared-kv-head": lambda n: np.repeat(np.arange(n[1]), int(n[0] / n[1]))[int(n[2])],
    "window-scores": lambda n: band(*n).sum(),
    "stacked-reach": reach,
    "running-attention": lambda n: np.average([n[0] / n[1], n[3]], weights=n[1:3]),
    "merged-output": lambda n: softmax(n[1::2]) @ n[::2],
    "faded-sum": lambda n: np.exp(n[::2] - n[2]) @ n[1::2],
    "score-memory": lambda n: np.broadcast_to(np.float32(0), n[[0, 1, 1]].astype(int)).nbytes / 1e6,
    "length-penalty": lambda n: n[0] * n[1] ** -n[2],
    "acceptance-chance": lambda n: n.min() / n[0],
    "leftover-share": leftover,
    "quantised-entry": lambda n: np.abs(np.linspace(0, -n[1], 2 ** int(n[2] - 1)) - n[0]).argmin(),
    "integer-dot": lambda n: (n[:2] * n[2]) @ (n[3:5] * n[5]),
    "weights-in-bytes": lambda n: n[1] * (n[0] * n[2] + 32) / 8,
    "chosen-gate": lambda n: softmax(np.sort(n)[-2:]).max(),
    "active-weights": lambda n: n[0] * (n[1] + 3 * n[2] * n[3]),
    "balance-by-hand": lambda n: 2 * np.average(n[2:], weights=n[:2]),
}
