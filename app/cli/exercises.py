"""`list`, `show` and `run`."""

import shutil
from dataclasses import asdict
from pathlib import Path

import click

from app.cli import common
from app.cli.common import json_option, print_json, with_study
from app.study.context import Study
from app.study.plan.step_kinds import StepKind
lazy from app.study.practice import grading, kept_inputs, locating
lazy from app.study.practice.workspace import SolutionFile
lazy from app.views.locating import trace_table
lazy from app.views.prose import prose
lazy from app.views.text import MUTED, listing, plain
lazy from app.views.verdict import report, trial_headline


@click.command("list")
@json_option
@with_study
def list_content(study: Study, as_json: bool) -> None:
    """List drills, problems, questions, experiments and milestones."""
    order = (
        StepKind.DRILL,
        StepKind.PROBLEM,
        StepKind.QUESTIONS,
        StepKind.EXPERIMENT,
        StepKind.MILESTONE,
    )
    items = sorted(study.catalog.items(), key=lambda item: order.index(item.kind))
    if as_json:
        rows = [asdict(item) | {"kind": item.noun} for item in items]
        for row in rows:
            if row["kind"] != StepKind.PROBLEM:
                del row["leetcode"]
        print_json(rows)
        return
    table = listing("id", "kind", "title")
    for item in items:
        table.add_row(plain(item.id, "bold"), plain(item.noun, MUTED), plain(item.title))
    common.show(table)


@click.command()
@click.argument("name", metavar="ID")
@json_option
@with_study
def show(study: Study, name: str, as_json: bool) -> None:
    """Print an exercise's statement, and the file to write it in."""
    exercise = study.catalog.exercise(name)
    path = SolutionFile(study, exercise).path
    if as_json:
        print_json([{"id": exercise.id, "statement": exercise.statement, "file": str(path)}])
        return
    common.show(plain(exercise.title, "bold"), prose(exercise.statement), "", f"Your file: {path}")


@click.command()
@click.argument("name", metavar="ID")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--input", "texts", multiple=True, help="Arguments, as JSON or Python literals.")
@click.option("--keep", is_flag=True, help="Keep the input with the exercise.")
@click.option("--trace", is_flag=True, help="Show each line that runs, with its values.")
@json_option
@with_study
def run(
    study: Study,
    name: str,
    file: Path | None,
    texts: tuple[str, ...],
    keep: bool,
    trace: bool,
    as_json: bool,
) -> None:
    """Set your result beside the reference's; with no --input, on the inputs you kept."""
    exercise = study.catalog.exercise(name)
    study.runner.prepare()
    source = grading.read_solution(file) if file else SolutionFile(study, exercise).text
    if not (inputs := texts or kept_inputs.kept(study, exercise.id)):
        raise click.UsageError(
            f"Give the arguments with --input: {', '.join(exercise.parameters)}."
        )
    agreed = True
    for text in inputs:
        verdict = grading.try_input(study, exercise, source, text)
        traced = locating.trace(study, exercise, source, text) if trace else None
        agreed &= verdict.passed
        if keep:
            kept_inputs.keep(study, exercise.id, text)
        if as_json:
            example = asdict(verdict.example) if verdict.example else {}
            steps = {"trace": list(map(asdict, traced.steps))} if traced else {}
            print_json([{"input": text, "verdict": verdict.status} | example | steps])
        else:
            if traced and (traced.steps or verdict.status != "error"):
                common.show(trace_table(traced, shutil.get_terminal_size().columns), "")
            common.show(trial_headline(verdict), report(verdict))
    if not agreed:
        raise SystemExit(1)
