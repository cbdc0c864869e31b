"""A bug that trains anyway

A small GPT of one block takes 150 steps on the corpus, with a bug planted in its backward pass. The
gradient of each query and key should be turned by −1 times its position. Here it is turned by
`turn` times its position, so 0 forgets the turn and 1 goes the wrong way.

- **loss** is the loss at the end. It starts near 4.
- **check** is the relative error of Wq's gradient, against a central difference, before training.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from drills import earlier as drill
from drills.earlier import Earlier
from drills.experiments.author import Conclusion, Experiment, Number, Sweep, Table
from drills.milestones import lab

REFERENCE = Path(__file__).parents[1] / "multi_head_backward" / "reference.py"
SIZE = lab.ModelSize(width=16, hidden=32, blocks=1)
WINDOWS = 6
NUDGE = 1e-5


@contextmanager
def planted(turn: float) -> Iterator[None]:
    source = REFERENCE.read_text("utf-8").replace("-positions", f"{turn} * positions")
    with Earlier({"multi-head-backward": source}).in_use():
        yield


def final_loss(turn: float, steps: int) -> tuple[float, str]:
    rng = np.random.default_rng(0)
    start, loss = lab.new_model(rng, SIZE), lab.text_loss(WINDOWS, steps, rng)

    with planted(turn):
        trained = lab.train_on(loss, start, steps=steps, peak_rate=0.02, label=f"Turn {turn:g}")
    last = trained.last_loss
    return last, "learns" if last < 2.2 else "stalls"


def check(turn: float) -> tuple[float, str]:
    rng = np.random.default_rng(0)
    params = {name: array.astype(float) for name, array in lab.new_model(rng, SIZE).items()}
    text = rng.integers(SIZE.vocab_size, size=(2, 25))
    batch = text[:, :-1], text[:, 1:], np.ones((2, 24))
    claimed, measured = [], []
    with planted(turn):
        gradient = drill.gpt_backward(*batch, params, lab.HEADS)[1]["0.Wq"]
        for direction in rng.normal(size=(4, *gradient.shape)):
            above, below = (
                drill.gpt_backward(*batch, params | {"0.Wq": moved}, lab.HEADS)[0]
                for moved in (params["0.Wq"] + h * direction for h in (NUDGE, -NUDGE))
            )
            claimed.append(np.vdot(gradient, direction))
            measured.append((above - below) / (2 * NUDGE))
    gap = np.linalg.norm(np.subtract(claimed, measured))
    error = float(gap / (np.linalg.norm(claimed) + np.linalg.norm(measured)))
    return error, "passes" if error < 1e-6 else "caught"


def conclude(table: Table) -> Conclusion:
    caught = set(table.inputs_where("check", "caught"))
    hidden = caught & set(table.inputs_where("loss", "learns"))
    return {"caught": len(caught), "hidden": len(hidden)}, (
        f"The check caught {len(caught)} of these backward passes, and {len(hidden)} of those "
        "learned all the same. The bug leaves most gradients nearly right, and they pull the loss "
        "down. A falling loss does not show that a gradient is right."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("turn", "Times the position", "-1, -0.999, -0.5, 0, 1", low=-2, high=2, most=8),
    settings={"steps": Number("Training steps", 150, low=10, high=2000, whole=True)},
    variants={"check": check, "loss": final_loss},
    judge=lambda result: result,
    question="Does the gradient check notice? And would the loss have told you?",
    statuses={
        "passes": "Relative error under 1e-6",
        "caught": "Relative error of 1e-6 or more",
        "learns": "The loss ends under 2.2",
        "stalls": "The loss ends at 2.2 or more",
    },
    conclude=conclude,
    labels={"caught": "caught by the check", "hidden": "of which, learned anyway"},
    trains=True,
    log_y=True,
)
