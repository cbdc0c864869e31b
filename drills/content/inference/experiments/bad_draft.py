"""A draft that is badly wrong

The large model gives four tokens the probabilities 0.6, 0.25, 0.1 and 0.05. At an `error` of 0 the
draft agrees, and at 1 it has them in the opposite order. A cell shows the share of the output that
is on the wrong tokens, worked out exactly.

- **redraw** draws from the large model's own distribution after a rejection.
- **leftover** draws from what each token is still owed.
- **trusting** accepts every drafted token.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep, Table

TARGET = np.array([0.6, 0.25, 0.1, 0.05])
# So close to 1 that any token which can be rejected is.
UNLUCKY = 1 - 1e-12


def draft_at(error: float) -> Array:
    return (1 - error) * TARGET + error * TARGET[::-1]


def misplaced(output: Array) -> float:
    return float(np.abs(output - TARGET).sum().round(9) / 2)


def with_leftover(accept: Callable[..., tuple[int, Array]], error: float) -> float:
    draft = draft_at(error)
    output = np.minimum(draft, TARGET)
    for token, rejected in enumerate(draft - output):
        given = [token], [draft], [TARGET, TARGET], [UNLUCKY]
        output += rejected * np.asarray(accept(*map(np.array, given))[1])
    return misplaced(output)


def with_redraw(error: float) -> float:
    accepted = np.minimum(draft_at(error), TARGET)
    return misplaced(accepted + (1 - accepted.sum()) * TARGET)


def conclude(table: Table, drafted: int) -> Conclusion:
    rate = float(np.minimum(draft_at(table.largest_input), TARGET).sum())
    tokens = sum(rate**n for n in range(drafted + 1))
    return {"accepted": rate, "tokens": tokens}, (
        f"With the leftover, no draft changes the output at all. The worst one here is accepted "
        f"{rate:.0%} of the time, so a pass of the large model gives {tokens:.2f} tokens, of a "
        f"possible {drafted + 1}. A bad draft costs only speed."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("error", "How wrong the draft is", "0, 0.05, 0.3, 0.6, 1", low=0, high=1),
    settings={"drafted": Number("Tokens drafted for each pass", 4, low=1, high=64, whole=True)},
    variants={
        "redraw": with_redraw,
        "leftover": lambda error: with_leftover(drill.speculative_accept, error),
        "trusting": lambda error: misplaced(draft_at(error)),
    },
    judge=lambda result: (result, "exact" if result < 1e-8 else "near" if result < 0.05 else "off"),
    question="Redrawing from the large model, is the output its distribution?",
    statuses={"exact": "Just the same", "near": "Under 5% is misplaced", "off": "5% or more is"},
    conclude=conclude,
    labels={"accepted": "worst draft's chance of acceptance", "tokens": "its tokens for each pass"},
    drill="speculative-accept",
    yours=lambda function, error: with_leftover(function, error),
    as_is=True,
)
