"""A mask in the wrong place

Your base model is fine-tuned on chats whose answer is two digits and `<end>`. The loss mask is
moved `shift` places to the right first, and what falls off the edge is lost. So 0 is the true
mask, 1 is one place late, and −1 is one place early.

- **right** is the chance of answering a new question rightly and stopping. Three training
  answers in ten are wrong on purpose, so copying them scores about 0.7 at best.
- **loss** is the training loss at the end, which is all that you would see while it ran.
"""

from functools import cache

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Conclusion, Experiment, Number, Sweep
from drills.milestones import lab

CHATS = 32


@cache
def tuned(shift: int, steps: int) -> lab.Trained:
    def loss(params: lab.Params, rng: np.random.Generator) -> tuple[float, lab.Params]:
        inputs, targets, mask = drill.sft_batch(*lab.draw_chats(CHATS, rng), lab.corpus.TEMPLATE)
        source = np.arange(mask.shape[1]) - shift
        moved = np.roll(mask, shift, axis=1) & (source >= 0) & (source < mask.shape[1])
        weights = moved.astype(np.float32) / int(moved.sum())
        value, grads = drill.gpt_backward(inputs, targets, weights, params, lab.HEADS)
        return value, grads

    return lab.train_on(loss, lab.model(), steps=steps, peak_rate=5e-3, label=f"Shift {shift}")


def right(shift: int, steps: int) -> tuple[float, str]:
    score = lab.answers_score(tuned(shift, steps).weights)
    return score, "learns" if score >= 0.4 else "partly" if score >= 0.15 else "fails"


def conclude(steps: int) -> Conclusion:
    true, late = right(0, steps)[0], right(1, steps)[0]
    return {"true_mask": true, "late_mask": late}, (
        f"The true mask scores {true:.0%}, and one place late it scores {late:.0%}, with no error. "
        "A late mask never teaches the first digit, and an early one never teaches the model to "
        "stop. The loss cannot warn you, since it leaves out the very tokens that go unlearned."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("shift", "Places late", "-2..2", low=-3, high=2, whole=True, most=6),
    settings={"steps": Number("Training steps", 400, low=20, high=1200, whole=True)},
    variants={
        "right": right,
        "loss": lambda shift, steps: (tuned(shift, steps).last_loss, "reported"),
    },
    judge=lambda result: result,
    question="With the mask moved this far, does the model learn to answer?",
    statuses={
        "learns": "Right 40% of the time, or more",
        "partly": "From 15% to 40%",
        "fails": "Under 15%",
        "reported": "The column of losses, which is not judged",
    },
    conclude=conclude,
    labels={"true_mask": "score with the true mask", "late_mask": "score one place late"},
    trains=True,
)
