import numpy as np

from drills.author import Array, Drill, Number

UNEVEN = [[2, 0, 1], [3, 1, -1], [0, 2, 1.5], [1, -2, 0]]


def chooses_clearly(logits, k) -> str | None:
    if k > logits.shape[1]:
        return "k must be at most E"
    ranked = np.sort(logits)
    if k < logits.shape[1] and (ranked[:, -k] - ranked[:, -k - 1] < 1e-3).any():
        return "no two experts may tie for a token's last place"


DRILL = Drill(
    parameters={
        "logits": Array("N C", called="N E"),
        "k": Number(1, 1000, whole=True, usual=(1, 2)),
    },
    rule=chooses_clearly,
    returns="loss",
    cases={
        "an uneven load": [([[2, 0], [1, 0], [0, 3]], 1), ([[2, 0, 1], [3, 1, 0], [0, 1, 2]], 1)],
        "an even load": [([[2, 0], [0, 1]], 1)],
        "an idle expert": [(UNEVEN, 1), ([[2, 0, 1]], 1)],
        "several choices": [(UNEVEN, 2), (UNEVEN, 3)],
        "large scores": [([[1000, 999, 0], [-1000, -1002, -1001]], 2)],
        "many tokens": [(UNEVEN * 18, 2)],
        "many experts": [([np.arange(70) / 10, np.arange(70) / 5], 3)],
        "float32": [(np.array(UNEVEN, np.float32) + 100, 2)],
    },
)
