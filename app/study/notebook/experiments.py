"""Running an experiment in a child process, with the learner's predictions and solution."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from app.study.context import Study
from app.study.notebook import runs
from app.study.notebook.runs import Recording
from app.study.plan import steps
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.study.practice.grading import read_solution
from app.study.practice.training_setup import setup_for
from app.study.practice.workspace import solution_path
from app.study.text import counted, slug, unknown
from drills.core.errors import BrokenContent, Refused
from drills.core.verdict import Halt
from drills.experiments.table import Brief
from drills.milestones.report import Progress

TIME_LIMIT_S = 30
NO_PREDICTION = ("", "-", "?", "_")


def describe(study: Study, name: str) -> Brief:
    brief: Brief = _in_child(study, name, "describe")
    return brief


def run(
    study: Study,
    name: str,
    settings: Mapping[str, str],
    brief: Brief,
    predictions: Sequence[str] = (),
    progress: Progress | None = None,
    *,
    save_weights: bool = True,
) -> Recording:
    """The table is not stored. There is one prediction for each row, or none at all."""
    drill = study.catalog.id_meant(brief.drill, study.catalog.experiment(name))
    solution = _your_solution(study, drill)
    training: dict[str, Any] = {}
    if brief.trains:
        setup = setup_for(study, save=save_weights)
        training = {"setup": setup, "progress": progress, "limit": math.inf}
    spelled, table = _in_child(study, name, "run", settings=dict(settings), **training, **solution)
    if predictions and len(predictions) != len(table.rows):
        raise Refused(
            f"You gave {counted(len(predictions), 'prediction')} for "
            f"{counted(len(table.rows), 'row')}. Give one for each row, with ? for no prediction."
        )
    return Recording(
        experiment=slug(name),
        title=brief.title,
        settings=spelled,
        predictions=tuple(predictions),
        table=table,
    )


def record(study: Study, recording: Recording, step: Step | None = None) -> Recording:
    """Store a fresh run, which is what finishes an experiment's step."""
    saved = runs.save(study, recording)
    steps.complete(study, StepKind.EXPERIMENT, saved.experiment, step)
    return saved


def read_settings(pairs: Iterable[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not (equals and name.strip()):
            raise Refused(f'Write "{pair[:40]}" as NAME=VALUE, such as values=1,2,3.')
        settings[name.strip()] = value.strip()
    return settings


def read_predictions(text: str, brief: Brief) -> list[str]:
    """Read statuses in row order, such as "ok, ok, ?, nan"."""
    known = {status.casefold(): status for status in brief.statuses}
    known |= dict.fromkeys(NO_PREDICTION, "")
    words = [word.strip() for word in re.split("[,;]", text.strip().strip("[]"))]
    if not all(word.casefold() in known for word in words):
        words = [part for word in words for part in word.split() or [""]]
    for word in words:
        if word.casefold() not in known:
            raise unknown("status", word, brief.statuses)
    return [known[word.casefold()] for word in words] if text.strip() else []


def _your_solution(study: Study, drill: str) -> dict[str, Any]:
    exercise = study.catalog.find_exercise(drill)
    if exercise is None or not (path := solution_path(study, exercise.id)).exists():
        return {}
    try:
        source = read_solution(path)
    except Refused as refusal:
        study.notice(f"Your solution is left out of the run. {refusal}")
        return {}
    if source.split() in ([], exercise.starter.split()):
        return {}
    return {"source": source, "function": exercise.function}


def _in_child(
    study: Study, name: str, task: str, limit: float = TIME_LIMIT_S, **arguments: Any
) -> Any:
    path = study.catalog.experiment(name)
    try:
        return study.runner.run(
            f"drills.experiments.sweep:{task}", limit=limit, path=path, **arguments
        )
    except Halt as halt:
        verdict = halt.verdict
        if verdict.status == "timeout":
            raise Refused(
                f"The experiment did not finish in {TIME_LIMIT_S} s. Try fewer or smaller values."
            ) from halt
        raised = verdict.example and verdict.example.raised
        raise BrokenContent(f"{path}: {verdict.summary} {raised or ''}".strip()) from halt
