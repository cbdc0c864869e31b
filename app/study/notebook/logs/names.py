"""What the names in a log mean: which count steps, which are scores, which name a phase."""

import re
from enum import Enum, auto
from functools import lru_cache


class NameRole(Enum):
    VALUE = auto()
    STEP = auto()
    # Counts through the whole run, and so outranks a step that starts again with each epoch.
    GLOBAL_STEP = auto()
    EPOCH = auto()


STEPS = {"step", "iter", "iteration", "it", "itr", "batch", "update", "episode", "스텝", "반복"}
EPOCHS = {"epoch", "ep", "에폭", "에포크", "에포치"}
# These count only as a whole name: "steps" does, and "warmup steps" does not.
PLURAL_STEPS = {"steps", "iters", "iterations", "batches", "updates"}
GLOBAL_STEP = re.compile(r"(trainer )?global steps?|num updates|iter num|total timesteps")
NOT_COUNTING = {"per", "max", "best", "total", "num", "n", "last", "ms", "s", "sec", "warmup"}
NOT_COUNTING |= {"micro", "start", "save", "eval", "log", "every", "tokens", "samples"}
TRAINING = {"train", "training"}
PHASES = TRAINING | {"val", "valid", "validation", "validating", "test", "testing", "dev"}
PHASES |= {"eval", "evaluation", "evaluating"}
LOWER_IS_BETTER = re.compile(
    r"loss|cost|perplexity|손실|오차|\b(ppl|err|error|nll|r?mse|mae|bp[bc]|[wc]er|tr?l|tel|ce)\b"
)
HIGHER_IS_BETTER = re.compile(
    r"accuracy|정확도|\b(acc\d?|f1|auc|bleu|rouge\w?|m?iou|m?ap\d*|precision|prec|recall|rewards?"
    r"|return|score|top ?\d|pass|hellaswag)\b"
)


@lru_cache(4096)
def words_of(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", name.casefold()))


def role_of(name: str) -> NameRole:
    words = words_of(re.sub(r"\((train|val|test)\)$", "", name))
    if GLOBAL_STEP.fullmatch(phrase := " ".join(words)):
        return NameRole.GLOBAL_STEP
    if phrase in PLURAL_STEPS:
        return NameRole.STEP
    if words[-1:] in (("num",), ("idx",), ("no",)):
        words = words[:-1]
    if not words or NOT_COUNTING.intersection(words[:-1]):
        return NameRole.VALUE
    # train/step counts, while loss_step and time/batch are measured at each step.
    joined = len(words) > 1 and not re.search(r"\s", name)
    if joined and words[-2] not in TRAINING | {"trainer", "current", "cur"}:
        return NameRole.VALUE
    return (
        NameRole.STEP
        if words[-1] in STEPS
        else NameRole.EPOCH
        if words[-1] in EPOCHS
        else NameRole.VALUE
    )


@lru_cache(4096)
def direction(name: str) -> int:
    """-1 for a score that should fall, 1 for one that should rise, and 0 for any other series."""
    words = words_of(name)
    if {"scale", "weight", "coef", "steps", "time", "std"}.intersection(words):
        return 0
    phrase = " ".join(words)
    return -1 if LOWER_IS_BETTER.search(phrase) else 1 if HIGHER_IS_BETTER.search(phrase) else 0


def phase_in(text: str) -> str:
    """The last word of the text that names a phase, such as "val", as it is written there."""
    found = [word for word in re.findall(r"[^\W_]+", text) if word.casefold() in PHASES]
    return found[-1] if found else ""


def is_held_out(phase: str) -> bool:
    return bool(phase) and phase.casefold() not in TRAINING
