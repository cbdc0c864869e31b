"""What an experiment imports to work with the learner's own GPT. See docs/milestones.md."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from drills.core.errors import BrokenContent
from drills.milestones import corpus
from drills.milestones.catalog import Model
from drills.milestones.fine_tuning import (
    STAGES,
    Dpo,
    Grpo,
    Lora,
    Sft,
    draw_chats,
    draw_sums,
    roll_out,
)
from drills.milestones.inference import kibibytes, rounded
from drills.milestones.model import HEADS, ModelSize, Params, logits_of, new_model, sample
from drills.milestones.pretraining import Pretraining, text_loss
from drills.milestones.report import Progress, Setup
from drills.milestones.scoring import answer_chances, answers_score, chances, sums_score
from drills.milestones.scoring import stories_score as _stories_score
from drills.milestones.stage import Loss, Stage, TakeStep
from drills.milestones.tasks import training
from drills.milestones.trainer import Trained, Trainer

__all__ = [
    "HEADS",
    "Dpo",
    "Grpo",
    "Lora",
    "ModelSize",
    "Params",
    "Pretraining",
    "Sft",
    "Trained",
    "answer_chances",
    "answers_score",
    "chances",
    "corpus",
    "draw_chats",
    "draw_sums",
    "kibibytes",
    "logits_of",
    "model",
    "new_model",
    "roll_out",
    "rounded",
    "sample",
    "saved",
    "stories_score",
    "sums_score",
    "text_loss",
    "train",
    "train_on",
]

_OPEN: list[Trainer] = []


def saved(name: str) -> Trained:
    """The learner's base, sft, lora, dpo or grpo. It is trained first if it is missing or stale."""
    return _trainer().train(STAGES[Model(name)])


def model(name: str = Model.BASE) -> Params:
    """A copy of the saved model's weights."""
    return {key: array.copy() for key, array in saved(name).weights.items()}


def train(stage: Stage) -> Trained:
    """Run a stage with other settings, such as Sft(replay=0). Only the usual stages are saved."""
    if stage.after:
        train(stage.after)
    return _trainer().train(stage, keep=stage in STAGES.values())


def train_on(loss: Loss, start: Params, *, steps: int, peak_rate: float, label: str) -> Trained:
    """Train a copy of `start` by AdamW, where loss(params, rng) gives a loss and its gradients."""
    stage = _OwnLoss(
        name=label, label=label, steps=steps, peak_rate=peak_rate, loss=loss, start=lambda: start
    )
    return _trainer().train(stage, keep=False)


def stories_score(params: Params, count: int = 200) -> float:
    return _stories_score(params, _trainer().scaled(count))


@contextmanager
def opened(setup: Setup, progress: Progress | None) -> Iterator[None]:
    with training(setup, progress) as trainer:
        _OPEN.append(trainer)
        try:
            yield
        finally:
            _OPEN.pop()


def _trainer() -> Trainer:
    if not _OPEN:
        raise BrokenContent(
            "The learner's model is there only inside the functions of an Experiment(trains=True)."
        )
    return _OPEN[-1]


@dataclass(frozen=True, kw_only=True)
class _OwnLoss(Stage):
    loss: Loss = field(repr=False)
    # A function, since stages are hashed and arrays cannot be.
    start: Callable[[], Params] = field(repr=False)

    def prepare(self, origin: Params, rng: np.random.Generator) -> tuple[Params, TakeStep]:
        return self.start(), self.adamw(self.loss)
