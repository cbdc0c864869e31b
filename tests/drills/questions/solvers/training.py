"""Days 22 to 29."""

import re

import numpy as np
from scipy import stats

from drills import earlier as drill
from drills.author import gradient


def rms_normed(x):
    return x / np.linalg.norm(x) * np.sqrt(len(x))


def quoted(prompt):
    return re.findall(r'"([^"]*)"', prompt)


def pair_count(prompt, n):
    first, second, pair = quoted(prompt)
    return " ".join([first] * int(n[0]) + [second] * int(n[1])).count(pair)


def replay(n):
    ids = n.astype(int).tolist()
    merges = list(zip(ids[0:6:2], ids[1:6:2], strict=True))
    return drill.BPETokenizer(merges).encode(bytes(ids[6:]).decode())


FROM_TEXT = {
    "means-taken": lambda prompt, n: np.ones(n.astype(int)).mean(int("Layer" in prompt)).size,
    "bytes-in-text": lambda prompt, n: len(quoted(prompt)[0].encode()),
    "pieces-in-text": lambda prompt, n: len(drill.pre_tokenize(quoted(prompt)[0])),
    "special-token-id": lambda prompt, n: range(256 + int(n[0]) + 2)[
        -2 if "first" in prompt else -1
    ],
    "pair-count": pair_count,
}
FROM_NUMBERS = {
    "corrected-average": lambda n: n[1] / np.polyval(np.full(int(n[0]), 1 - n[2]), n[2]),
    "adam-move": lambda n: -n[2] * n[0] / np.sqrt(n[1]),
    "scheduled-rate": lambda n: n[0] * np.cos(np.interp(n[3], n[1:3], [0, np.pi / 2])) ** 2,
    "decayed-weight": lambda n: round(n[0] - n.prod(), 9),
    "dropout-survivor": lambda n: drill.dropout(
        np.full(99, n[1]), n[0], np.random.default_rng(0)
    ).max(),
    "all-survive": lambda n: stats.binom.pmf(0, *n),
    "global-norm": np.linalg.norm,
    "clipped-entry": lambda n: drill.clip_grad_norm({"w": n[:3]}, n[3])[0]["w"][0],
    "two-microbatches": lambda n: np.repeat(n[1::2], n[::2].astype(int)).mean(),
    "layer-norm-entry": lambda n: stats.zscore(n)[0],
    "running-mean": lambda n: round(np.interp(n[1], [0, 1], [n[2:].mean(), n[0]]), 9),
    "rms-norm-entry": lambda n: rms_normed(n[:2])[0] * n[2],
    "gain-gradient": lambda n: round(gradient(lambda gain: gain * n[:2], n[2:3], n[3:])[0], 6),
    "neighbour-gradient": lambda n: round(gradient(rms_normed, n[:2], n[3:])[1], 6),
    "steps-in-a-call": lambda n: len(np.arange(n[0], n[1] + 0.5)),
    "resumed-rate": lambda n: np.interp(n[2] + 1, [0, n[1]], [0, n[0]]),
    "checkpoint-size": lambda n: np.zeros((3, int(n[0])), f"float{n[1]:.0f}").nbytes,
    "merged-run": lambda n: len(drill.merge_pair(list(n[2:]), tuple(n[:2]), 99)),
    "replay-merges": replay,
}
