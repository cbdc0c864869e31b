"""Days 54 to 60."""

import numpy as np
from scipy import stats

from drills import earlier as drill

FACTS = {
    54: [("to {:.4f}, so DPO", [drill.dpo_loss(*np.log([[0.2], [0.01], [0.6], [0.3]]), 0.5)])],
    55: [("exact gradient, {:.2f} for", [0.3 * (1 - 0.3)])],
    56: [("the KL, which is {:.4f}", [stats.entropy([0.5, 0.3, 0.2], [0.4, 0.4, 0.2])])],
    57: [
        (
            "the first token's advantage is {:.3f}",
            drill.gae(np.eye(3)[2], np.array([0.5, 0.4, 0.9]), [False, False, True], 0, 1, 0.5)[0],
        )
    ],
    58: [("the gain is held at {:.1f}", [(1 + 0.2) * 2])],
    59: [("its advantage is {:.0f}.", [stats.zscore([0, 0, 1, 0, 0])[2]])],
    60: [("its weight is {:.3f}", [(1.5 - 0.1 * (1 - 1 / 2)) / 10])],
}
# A customary λ; the worked example's two scores, a customary confidence, and the name Blind 75.
PINNED = {57: [0.95], 60: [0.5, 0.7, 0.95, 75, 25]}
