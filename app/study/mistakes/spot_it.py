"""The choices of a "spot it" review: the real mistake among three plausible ones."""

import random
import re
from contextlib import suppress
from dataclasses import dataclass

from app.study.catalog import finding, likenesses, vocabulary
from app.study.context import Study
from app.study.mistakes import mistake_book
from app.study.mistakes.mistake_book import FailureRecord
from app.study.review.due_reviews import UNNAMED, Review
from drills.core.errors import Refused
from drills.core.exercise import Exercise
from drills.core.verdict import Finding

CHOICES = 4


@dataclass(frozen=True)
class SpotItChoices:
    """The learner's own failing code, and four things that might be wrong with it."""

    evidence: FailureRecord
    choices: tuple[Finding, ...]
    culprit: Finding


def lineup(study: Study, review: Review) -> SpotItChoices:
    exercise, code = study.catalog.exercise(review.exercise), review.mistakes[0]
    evidence = mistake_book.evidence(study, exercise.id, code)
    # A second fault that the code really has would make a second right answer.
    also_found = evidence.verdict.findings if evidence.verdict else ()
    culprit = next((found for found in also_found if found.code == code), finding(exercise, code))
    true = {code, UNNAMED, *(found.code for found in also_found)}
    true |= {
        name
        for name, one in likenesses(exercise.kind).items()
        if one.arguable or code in one.overlaps
    }
    case = evidence.verdict.example if evidence.verdict else None
    shown = " ".join(value for _, value in case.arguments) if case else ""
    decoys = [other for other in _by_plausibility(study, exercise, shown) if other not in true]
    choices = _shuffled([code, *decoys[: CHOICES - 1]])
    named = tuple(culprit if choice == code else finding(exercise, choice) for choice in choices)
    return SpotItChoices(evidence, named, culprit)


def _by_plausibility(study: Study, exercise: Exercise, shown: str) -> list[str]:
    """Mistakes seen on this exercise lead, then those seen on its first topic."""
    own = {wrong.mistake for wrong in exercise.known_wrong if not wrong.convention}
    nearby = set(own)
    for other in study.catalog.exercises():
        if (other.kind, other.topics[:1]) == (exercise.kind, exercise.topics[:1]):
            with suppress(Refused):  # another exercise's broken file must not stop this review
                nearby.update(wrong.mistake for wrong in other.known_wrong)

    def doubts(code: str) -> tuple[bool, ...]:
        # A choice that the input itself rules out would give the answer away.
        likeness = likenesses(exercise.kind).get(code)
        ruled_out = bool(likeness and not re.search(likeness.needs_in_input, shown))
        return code not in nearby, ruled_out, code not in own

    return sorted(_shuffled(list(own | set(vocabulary(exercise.kind)))), key=doubts)


def _shuffled(items: list[str]) -> list[str]:
    return random.sample(items, len(items))
