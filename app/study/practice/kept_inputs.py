"""Inputs of the learner's own, kept with an exercise."""

from app.study.context import Study
from db.models import KeptInput


def kept(study: Study, exercise: str) -> list[str]:
    with study.reading() as store:
        return [row.text for row in store.find(KeptInput, exercise=exercise)]


def keep(study: Study, exercise: str, text: str) -> None:
    with study.writing() as store:
        if not store.first(KeptInput, exercise=exercise, text=text.strip()):
            store.add(KeptInput(exercise=exercise, text=text.strip()))


def forget(study: Study, exercise: str, text: str) -> None:
    with study.writing() as store:
        for row in store.find(KeptInput, exercise=exercise, text=text.strip()):
            store.revise(row, deleted=True)
