"""What clipping does to a loss

The true class trails the other by a `gap`: the scores are `[gap, 0]`, and the second is right. A
cell shows the cross entropy, which ought to grow as the model gets more wrong.

- **clipped** takes a stable softmax, then `-log(max(p, guard))`, with a guard of 1e-12 to begin.
- **added** takes `-log(p + guard)`.
- **logits** works from the scores, with no probability in between.
"""

import numpy as np

from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep, Table
from drills.numerics.stable import cross_entropy_logits, softmax


def batch(gap: float) -> tuple[Array, Array]:
    return np.array([[gap, 0.0]]), np.array([1])


def clipped(gap: float, guard: float) -> float:
    return float(-np.log(max(softmax([gap, 0])[1], guard)))


def added(gap: float, guard: float) -> float:
    return float(-np.log(softmax([gap, 0])[1] + guard))


def logits(gap: float) -> float:
    return cross_entropy_logits(*batch(gap))


def judge(result: float, gap: float) -> tuple[float, str]:
    ratio = result / logits(gap)
    return result, "ok" if abs(ratio - 1) <= 0.001 else "low" if ratio < 1 else "high"


def conclude(table: Table, guard: float) -> Conclusion:
    ceiling = clipped(1e6, guard)
    capped = sum(row.cells["clipped"].value == ceiling for row in table.rows)
    return {"ceiling": ceiling, "rows_at_ceiling": capped}, (
        f"With a guard of {guard:g} the clipped loss cannot pass {ceiling:.2f}, and {capped} of "
        f"{len(table.rows)} rows sit there. A flat loss has no gradient, so the worst mistakes "
        "teach the model nothing."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "gap", "How far the true class trails", "1, 10, 25, 30, 100, 1000", low=0, high=1e6
    ),
    settings={"guard": Number("The smallest probability allowed", 1e-12, low=1e-300, high=0.1)},
    variants={"clipped": clipped, "added": added, "logits": logits},
    judge=judge,
    question="How does the clipped loss compare with the true one?",
    statuses={
        "ok": "Within 0.1% of the true loss",
        "low": "Less than the true loss",
        "high": "More than the true loss, or not finite",
    },
    conclude=conclude,
    labels={"ceiling": "highest clipped loss", "rows_at_ceiling": "rows stuck there"},
    drill="cross-entropy-logits",
    yours=lambda function, gap: function(*batch(gap)),
    log_x=True,
    log_y=True,
)
