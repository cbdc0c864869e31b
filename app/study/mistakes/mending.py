"""Mend it: code that holds the learner's misconception, in which to find the line and fix it."""

import difflib
import io
import random
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import islice

from app.study.catalog import finding
from app.study.context import Study
from app.study.mistakes import mistake_book
from app.study.plan import position, steps
from app.study.practice import grading, hints
from app.study.practice.same_code import is_same_code
from app.study.practice.workspace import WorkspaceFile
from app.study.review.due_reviews import Review
from db.models import Attempt, Card, CardEvent
from db.queries.attempts import ever_solved
from db.queries.mistakes import mistake_spread
from db.states import CardState
from drills.core.errors import Refused
from drills.core.exercise import Exercise
from drills.core.verdict import Finding, Halt, Verdict

MOST_LINES_CHANGED = 3
MOST_GRADED = 6
MOST_PLANTED_IN = 3
OWN_CODE_COMPARED = 20
PLANTING_LIMIT_S = 5


@dataclass(frozen=True)
class Mend:
    # The review's own exercise, or another that the learner has passed.
    exercise: Exercise
    source: str
    # The same code without the fault. Empty for the learner's own code, if they never fixed it.
    right: str
    fault: Finding
    is_own_code: bool = False
    # How `source` fails.
    verdict: Verdict | None = None

    @property
    def key(self) -> str:
        """Stored with the review, so that the next one shows other code."""
        return sha256(self.source.encode()).hexdigest()[:16]

    def line_in(self, text: str) -> int | None:
        """The first line of `text`, the code as edited so far, that differs from the right code."""
        changes = _changes(text, self.right) if self.right else []
        return min(changes[0][0] + 1, len(text.splitlines())) if changes else None


def choose(study: Study, review: Review) -> Mend | None:
    """The same one until the review is rated. None if no code holds the mistake."""
    with study.reading() as store:
        done = store.find(CardEvent, exercise=review.exercise, form="mend", limit=200)
        tries = store.find(Attempt, exercise=review.exercise, limit=OWN_CODE_COMPARED)
    chance = random.Random(f"{review.exercise} {review.mistakes} {len(done)}")
    last_shown = {event.cause: event.stamp for event in reversed(done)}

    def unseen_first() -> Iterator[Mend]:
        seen = []
        for mend in _candidates(study, review, chance):
            if any(is_same_code(mend.source, tried.source) for tried in tries):
                continue
            with study.reading() as store:
                is_seen = store.count(CardEvent, cause=mend.key)
            if is_seen:
                seen.append(mend)
            else:
                yield mend
        yield from sorted(seen, key=lambda mend: last_shown.get(mend.key, 0))

    for mend in islice(unseen_first(), MOST_GRADED):
        verdict = grading.grade(
            study, mend.exercise, mend.source, seed=0, with_earlier=False
        ).verdict
        if any(found.code == mend.fault.code for found in verdict.findings[:1]):
            return replace(mend, fault=verdict.findings[0], verdict=verdict)
    return _own_code(study, review)


def begin(study: Study, mend: Mend) -> WorkspaceFile:
    """Reading nearly right code is aid, so that exercise's next solve waits for another day."""
    hints.record_aid(study, mend.exercise.id, hints.SAW_CODE)
    name = f"{mend.exercise.id.replace('-', '_')}_{mend.key[:4]}"
    path = study.home.workspace / "review" / "mend" / f"{name}.py"
    file = WorkspaceFile(study, path, f"mend/{name}", mend.source)
    with study.reading() as store:
        was_finished = store.count(CardEvent, cause=mend.key)
    if was_finished:
        file.replace(file.text, mend.source, "mended before")
    return file


def _candidates(study: Study, review: Review, chance: random.Random) -> Iterator[Mend]:
    """The exercise's own come first, where the misconception is most surely the same."""
    exercise = study.catalog.exercise(review.exercise)
    if code := review.mistakes[0]:
        yield from _planted(study, exercise, code, chance)
        yield from _known(exercise, code, chance)
        for other in _related(study, exercise, chance):
            yield from _known(other, code, chance)
        return
    # A solved exercise has no mistake of its own, so it takes those made most elsewhere.
    own = sorted({wrong.mistake for wrong in exercise.known_wrong})
    usual = [code for code, *_ in mistake_spread(study.db) if code in own]
    for code in dict.fromkeys([*usual, *chance.sample(own, len(own))]):
        yield from _known(exercise, code, chance)


def _planted(study: Study, exercise: Exercise, code: str, chance: random.Random) -> Iterator[Mend]:
    if all(wrong.mistake != code for wrong in exercise.known_wrong):
        return
    rights = exercise.known_right
    for right in map(_bare, chance.sample(rights, min(len(rights), MOST_PLANTED_IN))):
        planted = []
        with suppress(Halt, Refused):
            planted = study.runner.run(
                "drills.core.planting:plant",
                limit=PLANTING_LIMIT_S,
                folder=exercise.folder,
                right=right,
                mistake=code,
            )
        yield from (Mend(exercise, one, right, finding(exercise, code)) for one in planted[:1])


def _known(exercise: Exercise, code: str, chance: random.Random) -> Iterator[Mend]:
    """Those that are a line or two from being right. Others would need a rewrite."""
    with suppress(Refused):  # another exercise's broken file must not stop this review
        wrongs = [w for w in exercise.known_wrong if w.mistake == code and not w.convention]
        for wrong in chance.sample(wrongs, len(wrongs)):
            source = _bare(wrong.source)
            rights = map(_bare, (exercise.reference, *exercise.known_right))
            near = (right for right in rights if _distance(source, right) <= MOST_LINES_CHANGED)
            if right := next(near, None):
                yield Mend(exercise, source, right, finding(exercise, code))


def _related(study: Study, exercise: Exercise, chance: random.Random) -> list[Exercise]:
    """Passed exercises whose next solve would not be spoilt, those on the same topics first."""
    solved = ever_solved(study.db, list(study.catalog.exercise_folders))
    with study.reading() as store:
        names = {name for kind, name in solved if kind == "exercise"}
        cards = store.find(Card, exercise=names, state=CardState.OPEN)
    names -= {card.exercise for card in cards if card.mistake or card.due <= study.today}
    day = steps.todays_day(study, position.active_plan(study))
    names -= {exercise.id, *(step.id for step in day.steps)}
    others = filter(
        None, map(study.catalog.find_exercise, chance.sample(sorted(names), len(names)))
    )
    alike = (other for other in others if other.kind == exercise.kind)
    return sorted(alike, key=lambda other: set(other.topics).isdisjoint(exercise.topics))


def _own_code(study: Study, review: Review) -> Mend | None:
    exercise, code = study.catalog.exercise(review.exercise), review.mistakes[0]
    found = mistake_book.evidence(study, exercise.id, code)
    if not (code and found.source):
        return None
    return Mend(exercise, found.source, found.fix, finding(exercise, code), True, found.verdict)


def _changes(source: str, right: str) -> list[tuple[int, int]]:
    """Where each change starts in `source`, and how many lines it takes."""
    matcher = difflib.SequenceMatcher(None, source.splitlines(), right.splitlines())
    return [(a, max(b - a, d - c)) for how, a, b, c, d in matcher.get_opcodes() if how != "equal"]


def _distance(source: str, right: str) -> int:
    return sum(lines for _, lines in _changes(source, right))


def _bare(source: str) -> str:
    """Without comments, which would point at the line, or describe what it no longer does."""
    lines = source.split("\n")
    with suppress(SyntaxError, tokenize.TokenError):
        for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
            if token.type == tokenize.COMMENT:
                row, column = token.start
                kept = lines[row - 1][:column].rstrip()
                lines[row - 1 : row] = [kept] if kept else []
    return "\n".join(lines).strip("\n") + "\n"
