"""A question, how it is marked, and the kind that poses it with fresh numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations
from random import Random
from typing import Literal

from drills.core.errors import BrokenContent, Refused
from drills.core.verdict import Finding
from drills.questions.keys import Key

MAX_DRAWS = 500


@dataclass(frozen=True)
class Marking:
    """`unclear` marks nothing: the learner reads the message and answers again."""

    status: Literal["right", "wrong", "unclear"]
    message: str
    finding: Finding | None = None


@dataclass(frozen=True)
class Slip:
    """The answer that a known misconception leads to."""

    key: Key
    finding: Finding

    @property
    def answer(self) -> str:
        return self.key.full_text


@dataclass(frozen=True)
class Question:
    """`prompt` and `working` are plain text. Prose may be wrapped; indented lines may not."""

    prompt: str
    key: Key
    working: str
    slips: tuple[Slip, ...]

    @property
    def answer(self) -> str:
        return self.key.text

    @property
    def form(self) -> str:
        return self.key.form

    def mark(self, typed: str) -> Marking:
        try:
            if self.key.matches(typed):
                return Marking("right", "Right.")
        except Refused as unreadable:
            return Marking("unclear", str(unreadable))
        for slip in self.slips:
            if slip.key.matches(typed) and not self.key.is_too_short(typed):
                return Marking("wrong", "Not quite.", slip.finding)
        if doubt := self.key.doubt(typed):
            return Marking("unclear", doubt)
        return Marking("wrong", "Not quite. Compare your steps with the working.")

    def is_fair(self) -> bool:
        """No way of writing the right answer, or a slip, can be taken for another of them."""
        keys = [self.key, *(slip.key for slip in self.slips)]
        return not any(any(map(b.matches, a.spellings())) for a, b in permutations(keys, 2))


Draw = Callable[[Random], Question]


@dataclass(frozen=True)
class QuestionKind:
    id: str
    title: str
    topic: str
    draw: Draw

    def ask(self, seed: int) -> Question:
        """The same seed always poses the same question."""
        rng = Random(f"{self.id} {seed}")
        for _ in range(MAX_DRAWS):
            question = self.draw(rng)
            if question.is_fair():
                return question
        raise BrokenContent(f"The slips of {self.id} keep meeting its answer. Widen its numbers.")


def kind(id: str, title: str, topic: str) -> Callable[[Draw], QuestionKind]:
    """Makes a kind of a function that draws one question. The id is permanent."""
    return lambda draw: QuestionKind(id, title, topic, draw)
