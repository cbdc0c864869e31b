import math

from drills.author import Array, Drawn, Drill, Floats, Number


def tokens(ratios: list[float], advantage: float, epsilon: float = 0.2, old: float = -5) -> tuple:
    new, count = [round(old + math.log(ratio), 3) for ratio in ratios], len(ratios)
    return [new], [[old] * count], [[advantage] * count], [[True] * count], epsilon


def usable(log_probs, old_log_probs, advantages, mask, epsilon):
    if not mask.any():
        return "mask must keep at least one token."
    if abs(log_probs - old_log_probs).max() > 20:
        return "A token's two log-probabilities must differ by 20 at most."


DRILL = Drill(
    parameters={
        "log_probs": Floats("B T", high=0, scale=0.3),
        "old_log_probs": Floats("B T", high=0, scale=0.3),
        "advantages": Floats("B T"),
        "mask": Array("B T", "mask"),
        "epsilon": Number(0.01, 0.9, usual=(0.2, 0.1, 0.5)),
    },
    rule=usable,
    cases={
        "nothing has moved": [tokens([1, 1], 2)],
        "inside the range": [tokens([0.9, 1.15], 2), tokens([0.82, 1.1], -2)],
        "a good token": [tokens([1.5], 2), tokens([0.5], 2), tokens([1.21], 2)],
        "a bad token": [tokens([0.5], -2), tokens([1.5], -2), tokens([50], -2)],
        "another epsilon": [tokens([0.4, 0.6, 1.4, 1.6], sign, 0.5) for sign in (1, -1)],
        "an advantage of 0": [tokens([0.5, 1, 2], 0)],
        "answers of different lengths": [Drawn(mask=[[True, True, True], [False, True, False]])],
        "very unlikely tokens": [tokens([1.1, 2], -1, old=-1000)],
        "float32": [Drawn("float32")],
    },
)
