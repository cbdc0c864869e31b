"""What `new --from`, `log --code` and `add` share: making an exercise from a function."""

from dataclasses import replace
from pathlib import Path

import click

from app.cli.common import has_terminal, print_json, show, warn
from app.study.context import Study
from app.study.errors import Refused
from app.study.text import counted
lazy from app.study.authoring.making.folder import MadeExercise, Request, make_exercise
lazy from app.study.authoring.making.outcome import NoExample
lazy from app.study.practice.grading import read_solution
lazy from app.views.mistake_pages import code

example_option = click.option(
    "--example", "examples", multiple=True, metavar="ARGS", help='A call\'s arguments: "[3, 1], 2".'
)


def read_code(file: Path) -> str:
    return read_solution(file)


def make_or_ask(study: Study, request: Request, *, may_ask: bool) -> MadeExercise:
    try:
        return make_exercise(study, request)
    except NoExample as lack:
        if not (may_ask and has_terminal()):
            raise Refused(f"{lack}. Give one with --example, or call it in the file.") from None
        show(f"{lack}.")
    while True:
        try:
            return make_exercise(study, replace(request, examples=[click.prompt("Example")]))
        except Refused as refusal:
            warn(f"{refusal} Try another, or stop with Ctrl+C.")


def agrees_to_run(functions: list[str], source: str) -> bool:
    show(code(source), f"To make drills of {', '.join(functions)}, the code above has to run.")
    return click.confirm("Run it, with your rights?", default=False)


def show_made(made: MadeExercise, as_json: bool) -> None:
    exercise = made.exercise
    if as_json:
        print_json([{"kind": exercise.kind, "id": exercise.id, "path": str(exercise.folder)}])
        return
    show(
        f"Made the {exercise.kind} {exercise.id} from {exercise.function}: "
        f"{counted(made.examples, 'example')} and {counted(made.inputs, 'input')} like them.",
        f"Folder: {exercise.folder}",
        f"To solve it: dailygrad show {exercise.id}, or Ctrl+P and its name in dailygrad",
        f"To put it in a day, add this to the day's steps:  - {exercise.kind}: {exercise.id}",
    )
