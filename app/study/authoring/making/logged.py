"""Making a problem that was solved elsewhere into one whose reviews are graded."""

from collections.abc import Sequence
from dataclasses import replace

from app.study.authoring.making.folder import LONGEST_ID, Request, make_exercise
from app.study.context import Study
from app.study.errors import Refused
from app.study.mistakes import journal
from app.study.mistakes.journal import Entry
from app.study.review import clearing, schedule
from app.study.text import slug

MINUTES = {"easy": 15, "medium": 30, "hard": 45}


def request_for(
    study: Study, entry: Entry, examples: Sequence[str], function: str = ""
) -> Request | None:
    """None if there is no code, or if the problem is graded already."""
    if not entry.code or entry.exercise in study.catalog.exercise_folders:
        return None
    about: dict[str, object] = {
        "title": entry.exercise,
        "minutes": MINUTES.get(entry.difficulty, 20),
    }
    about |= {"difficulty": entry.difficulty} if entry.difficulty else {}
    about |= {"topics": [entry.topic]} if entry.topic else {}
    name = slug(slug(entry.exercise)[:LONGEST_ID])
    return Request("problem", name, entry.code, "your solution", function, examples, about)


def make_graded(study: Study, entry: Entry, request: Request) -> Entry:
    """The entry is saved already, and stays so whatever becomes of its code."""
    try:
        exercise = make_exercise(study, request).exercise
    except Refused as refusal:
        study.notice(f"Logged, but its reviews will not be graded. {str(refusal).rstrip('.')}.")
        return entry
    study.notice(f"Its reviews will be graded solves of the new problem {exercise.id}.")
    # This moves the mistake that the entry filed as well.
    entry = journal.save(study, replace(entry, exercise=exercise.id), opened=entry)
    with study.writing() as store:
        if not clearing.open_mistakes(store, exercise.id):
            card = clearing.refresher(store, exercise.id)
            clearing.rate_cards(store, [card], schedule.GOOD, form="self", unaided=False)
    return entry
