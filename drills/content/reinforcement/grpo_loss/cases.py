import numpy as np

from drills.author import Array, Choice, Drawn, Drill, Floats, Number

MODES = ("plain", "baseline", "clipped")
BATCH = (
    [[-1, -2, -0.5], [-3, -1, -4]],
    [[-1.5, -2.1, -0.2], [-2, -1.6, -4]],
    [[-2, -1, -0.6], [-1, -1.2, -3]],
    [3, 1],
    [1, -0.5],
    [[True, True, True], [False, True, False]],
)
SQUARE = (*(np.array(part)[:, :2] for part in BATCH[:3]), [3, 1], [1, -0.5], [[True] * 2] * 2)


def usable(log_probs, old_log_probs, ref_log_probs, rewards, advantages, mask, *settings):
    if not mask.any():
        return "mask must keep at least one token."
    if np.ptp([log_probs, old_log_probs, ref_log_probs], axis=0).max() > 20:
        return "A token's log-probabilities must differ by 20 at most."


DRILL = Drill(
    parameters={
        "log_probs": Floats("B T", high=0, scale=0.3),
        "old_log_probs": Floats("B T", high=0, scale=0.3),
        "ref_log_probs": Floats("B T", high=0, scale=0.3),
        "rewards": Floats("B"),
        "advantages": Floats("B"),
        "mask": Array("B T", "mask"),
        "mode": Choice({mode: mode for mode in MODES}),
        "epsilon": Number(0.01, 0.9, usual=(0.2, 0.1, 0.5)),
        "kl_weight": Number(0, 10, usual=(0.5, 0.04, 0)),
    },
    rule=usable,
    cases={
        "no penalty": [(*SQUARE, mode, 0.2, 0) for mode in MODES],
        "answers of different lengths": [(*BATCH, mode, 0.2, 0) for mode in MODES],
        "a penalty": [(*BATCH, mode, 0.1, 0.5) for mode in MODES],
        "long answers": [Drawn(mode=mode, T=70) for mode in MODES],
        "a large batch": [Drawn(mode=mode, B=70) for mode in MODES],
        "float32": [Drawn("float32", mode=mode) for mode in MODES],
    },
)
