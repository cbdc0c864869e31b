"""A kind of question in a file of the learner's. Only the child process may draw from it."""

from functools import cache, partial
from pathlib import Path
from random import Random
from types import ModuleType

from drills.core.errors import BrokenContent
from drills.core.exercise import content_id
from drills.core.solution import load_module
from drills.questions.keys import Key
from drills.questions.question import Question, QuestionKind, Slip

TOPIC = "your own"


def own_kind(path: Path, title: str = "") -> QuestionKind:
    return QuestionKind(content_id(path), title, TOPIC, partial(_draw, path))


def pose(path: Path, seed: int) -> Question:
    return own_kind(path).ask(seed)


@cache
def _loaded(path: Path) -> ModuleType:
    return load_module(path)


def _draw(path: Path, rng: Random) -> Question:
    if not callable(ask := getattr(_loaded(path), "ask", None)):
        raise BrokenContent(f"{path}: define ask(rng), which returns a Question.")
    match question := ask(rng):
        case Question(str(), Key(), str(), [*slips]) if all(isinstance(s, Slip) for s in slips):
            return question
    raise BrokenContent(
        f"{path}: return Question(prompt, answer, working, slips), with an answer such as "
        "Number(0.5) and a list of slips, which may be empty."
    )
