"""Days 54 to 60, solved with the drills' references or by measuring."""

import itertools

import numpy as np
from scipy.special import log_expit, logit

from drills import earlier as drill
from drills.author import gradient

KEPT = np.array([[True]])


def slope(f, at):
    return round(float(gradient(f, np.array([float(at)]))[0]), 8)


def one(*numbers):
    return [np.array([[number]], float) for number in numbers]


def margin(n):
    loss = drill.dpo_loss(*np.log(n[[1, 3, 0, 2], None]), n[4])
    return logit(np.exp(-loss))


def reinforce(n):
    mask = np.array([[True] * 3, [True, False, False]])
    return drill.reinforce_loss(np.array([n[1:4], [n[5], 0, 0]]), n[[0, 4]], mask)


def ppo_loss(log_ratio, advantage, epsilon):
    return drill.ppo_clip_loss(*one(log_ratio, 0, advantage), KEPT, epsilon)


def silence(n):
    groups = np.array(list(itertools.product([0.0, 1.0], repeat=int(n[1]))))
    silent = ~drill.group_advantages(groups).any(axis=1)
    return np.where(groups, n[0], 1 - n[0]).prod(axis=1) @ silent


def token_weight(n):
    def loss(log_p):
        k3 = drill.kl_estimators(log_p, np.log(n[3]))[2]
        return (ppo_loss(log_p[0] - np.log(n[2]), n[1], 0.2) + n[4] * k3) / n[0]

    return -slope(loss, np.log(n[2]))


FROM_TEXT = {
    "k3-by-hand": lambda prompt, n: drill.kl_estimators(*np.log(n[:2]))[2],
}
FROM_NUMBERS = {
    "usable-pairs": lambda n: len(drill.preference_pairs(n.reshape(-1, 3))),
    "margin-from-chances": margin,
    "pull-of-a-pair": lambda n: -np.expm1(log_expit(n[2])) * n[1] / n[0],
    "reinforce-by-hand": reinforce,
    "advantage-over-others": lambda n: n[0] - drill.leave_one_out_baseline(n)[0],
    "reward-moves-logit": lambda n: slope(lambda z: (n[1] - n[2]) * log_expit(z), logit(n[0])),
    "kl-of-draws": lambda n: drill.kl_estimators(n[:3], n[3:6])[0].mean(),
    "last-token-pay": lambda n: drill.kl_shaped_rewards(n[:1], *one(*n[1:3]), KEPT, n[3]).item(),
    "return-by-hand": lambda n: np.polyval(n[2::-1], n[4]),
    "surprise-of-a-step": lambda n: drill.gae(n[2:3], n[:1], [False], n[1], n[3], 0)[0][0],
    "gae-by-hand": lambda n: np.polyval(n[2::-1], n[3] * n[4]),
    "ratio-from-logs": lambda n: np.exp(n[1]) / np.exp(n[0]),
    "clipped-gain": lambda n: -ppo_loss(np.log(n[0]), n[1], n[2]),
    "clipped-gradient": lambda n: slope(lambda x: ppo_loss(x[0], n[3], n[1]) / n[0], np.log(n[2])),
    "advantage-in-group": lambda n: drill.group_advantages(1.0 * (np.arange(n[0]) < n[1]), eps=0)[
        0
    ],
    "chance-of-silence": silence,
    "weight-in-long-answer": lambda n: slope(lambda x: n[2] * x / n[1] / 2, 0),
    "grpo-token-weight": token_weight,
    "gain-of-a-resample": lambda n: (n[4:8] - n[:4])[n[8:].astype(int)].mean(),
    "questions-for-precision": lambda n: round((np.sqrt(n[0]) * n[1] / n[2]) ** 2),
}
