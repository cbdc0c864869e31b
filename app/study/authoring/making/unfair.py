"""Throwing out an input of a made exercise that a right solution should not be held to."""

from contextlib import suppress

from app.study.context import Study
from app.study.errors import Refused
from app.study.files import write_text
from app.study.practice.grading import GradedAttempt
from app.study.review import schedule
from db.models import Attempt, CardEvent
from db.states import CardEventKind
from drills.core.exercise import UNFAIR, Exercise
from drills.core.text import read_text
from drills.core.verdict import Halt, Verdict

RESTATE = "app.study.authoring.making.task:restate"
LOOK_BACK = 50


def unfair_input(graded: GradedAttempt | None) -> str:
    """The input that could be thrown out, if there is one."""
    if not graded or not graded.exercise.made or graded.verdict.passed:
        return ""
    example = graded.verdict.example
    is_unwritten = example and example.raised and example.raised.kind == "NotImplementedError"
    return example.replay if example and not is_unwritten else ""


def throw_out(study: Study, graded: GradedAttempt) -> int:
    """Return how many filed mistakes rested on that input, and are now withdrawn."""
    if not (text := unfair_input(graded)):
        raise Refused("Only a failing input of an exercise made from a function can be thrown out.")
    with suppress(Halt, Refused):  # the input goes even if the statement cannot follow
        _restate(study, graded.exercise, text)
    path, withdrawn = graded.exercise.folder / UNFAIR, 0
    with study.writing() as store:  # which also keeps another window out of the file
        tries = store.find(Attempt, exercise=graded.exercise.id, having="mistake", limit=LOOK_BACK)
        caught = [
            attempt.id
            for attempt in tries
            if (example := Verdict.from_json(attempt.verdict).example) and example.replay == text
        ]
        for made in store.find(CardEvent, cause=caught, kind=CardEventKind.MADE):
            if not store.count(CardEvent, cause=made.id):
                schedule.undo(store, made)
                withdrawn += 1
        lines = read_text(path).splitlines() if path.exists() else []
        write_text(path, "".join(f"{line}\n" for line in dict.fromkeys([*lines, text])))
    return withdrawn


def _restate(study: Study, exercise: Exercise, text: str) -> None:
    """A paragraph that the learner has edited stays as it is."""
    changes = study.runner.run(RESTATE, folder=exercise.folder, unfair=text)
    statement = exercise.statement
    for before, after in changes:
        statement = statement.replace(f"{before}\n\n", f"{after}\n\n")
    write_text(exercise.folder / "statement.md", statement)
