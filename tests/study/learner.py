"""Attempts with a verdict made to order, for tests of what follows from a verdict."""

from itertools import count

from app.study.catalog import finding
from app.study.practice import attempts
from app.study.practice.grading import GradedAttempt
from db.models import StepMark
from drills.core.verdict import Example, Verdict

serial = count()


def attempt(study, name, mistake=None, source=None, **options):
    exercise = study.catalog.exercise(name)
    verdict = Verdict("pass")
    if mistake:
        verdict = Verdict("fail", "", (finding(exercise, mistake),), Example(replay="[1, 2]"))
    graded = GradedAttempt(exercise, source or f"answer = {next(serial)}\n", 0, verdict, 1)
    return attempts.record(study, graded, **options)


def finish(study, *days):
    with study.writing() as store:
        for step in (step for day in days for step in day.steps):
            store.add(StepMark(key=step.key, state="done", kind=step.kind))
