import numpy as np

from drills.author import Drawn, Drill, Floats

WIDEST_GAP = 80


def close_enough(log_probs, ref_log_probs):
    if np.abs(log_probs - ref_log_probs).max() > WIDEST_GAP:
        return f"A token's two log-probabilities must differ by {WIDEST_GAP} at most."


DRILL = Drill(
    parameters={
        "log_probs": Floats("...", low=-10_000, high=0),
        "ref_log_probs": Floats("...", low=-10_000, high=0),
    },
    returns=("k1", "k2", "k3"),
    keeps_dtype=True,
    rule=close_enough,
    cases={
        "two tokens": [([-1, -3], [-2, -1.5])],
        "equal models": [([[-1, -2], [0, -4]], [[-1, -2], [0, -4]])],
        "close models": [([-1, -2], [-1.01, -1.998])],
        "distant models": [([-31], [-1]), ([-1], [-81]), ([-81], [-1])],
        "very unlikely tokens": [([-1000, -800], [-1001, -798])],
        "float32": [Drawn("float32"), (np.float32([-150, -120]), np.float32([-151, -118]))],
    },
)
