"""Telling a mistake from half-typed code, when an editor may save at any moment.

A failure is held until the learner shows which it was: they type on, or they go back to change it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from app.study.context import Study
from app.study.practice import attempts
from app.study.practice.attempts import RecordedAttempt
from app.study.practice.grading import GradedAttempt
from app.study.practice.same_code import is_same_code

# After the first, the verdict has been read. After the second, the code has been left as it is.
READ_S, LEFT_S = 10, 300
LONGEST_RETYPED = 12
# Editors type these ahead of the cursor.
CLOSERS = re.compile(r"""[\s)\]}:"']*""")


@dataclass(frozen=True)
class TypedChange:
    """One text became another by `removed` giving way to `added`, at `start`."""

    start: int
    removed: str
    added: str

    @classmethod
    def between(cls, old: str, new: str) -> TypedChange:
        start = _shared(old, new)
        kept = _shared(old[start:][::-1], new[start:][::-1])
        return cls(start, old[start : len(old) - kept], new[start : len(new) - kept])


@dataclass(frozen=True)
class Held:
    graded: GradedAttempt
    since: float
    # Where the typing that led to it stopped.
    cursor: int

    @property
    def returns_something(self) -> bool:
        example = self.graded.verdict.example
        return not example or example.got != "None"

    def was_finished(self, following: str, now: float) -> bool:
        source, is_named = self.graded.source, bool(self.graded.verdict.findings)
        change, was_read = TypedChange.between(source, following), now - self.since >= READ_S
        end = change.start + len(change.removed)
        is_small = len(change.removed) <= LONGEST_RETYPED
        if is_small and not source[end:].strip():
            return False
        from_cursor = source[self.cursor : change.start] + source[end : self.cursor]
        if is_small and CLOSERS.fullmatch(from_cursor):
            return is_named and was_read and "\n" not in change.added
        return is_named or was_read or bool(change.removed.strip())


class HeldFailures:
    """Times are seconds on any one clock."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._held: dict[str, Held] = {}
        self._last_source: dict[str, str] = {}

    def follow(self, graded: GradedAttempt, now: float) -> Iterator[RecordedAttempt]:
        """Record the failure that this save settles, and hold this save if it fails too."""
        name, source = graded.exercise.id, graded.source
        held = self._held.pop(name, None)
        change = TypedChange.between(self._last_source.get(name, graded.exercise.starter), source)
        self._last_source[name] = source
        cursor = change.start + len(change.added)
        if held and is_same_code(held.graded.source, source) and not graded.verdict.passed:
            self._held[name] = Held(graded, held.since, cursor)
            return
        if not graded.verdict.passed:
            self._held[name] = Held(graded, now, cursor)
        if held:
            yield self._record(held, finished=held.was_finished(source, now))

    def release(self, now: float | None = None) -> Iterator[RecordedAttempt]:
        """Record the failures that have been left standing; with no time, all of them."""
        for name, held in list(self._held.items()):
            if now is None or now - held.since >= LEFT_S:
                del self._held[name]
                yield self._record(held, finished=True)

    def _record(self, held: Held, *, finished: bool) -> RecordedAttempt:
        finished = finished and held.returns_something
        return attempts.record(self._study, held.graded, finished=finished)


def _shared(one: str, other: str) -> int:
    """How many characters they start with alike."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
