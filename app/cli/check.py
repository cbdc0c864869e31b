"""`check` and `watch`."""

import gc
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any
lazy from dataclasses import asdict

import click
lazy from rich.text import Text

from app.cli.common import expand_patterns, json_option, print_json, show, warn, with_study
from app.study.context import WARM, Study
from drills.core.runner import Runner
lazy from algorithms.complexity.measurement import Measurement, describe
lazy from app.study.errors import EXPECTED, Refused, explain
lazy from app.study.plan.today import today
lazy from app.study.practice import attempts, grading, locating
lazy from app.study.practice.attempts import RecordedAttempt
lazy from app.study.practice.grading import GradedAttempt
lazy from app.study.practice.held_failures import HeldFailures
lazy from app.study.practice.watching import saves
lazy from app.study.practice.workspace import SolutionFile
lazy from app.study.transfer import sitting
lazy from app.views.locating import suspect_lines
lazy from app.views.text import BAD, GOOD, MUTED, plain
lazy from app.views.verdict import consequences, headline, report
lazy from drills.core.exercise import Exercise, content_id
lazy from drills.core.locating.suspects import Suspect
lazy from drills.core.verdict import Verdict

no_save_option = click.option("--no-save", is_flag=True, help="Record nothing.")


@click.command()
@click.argument("name", metavar="ID")
@click.argument("files", metavar="[FILE]...", nargs=-1, callback=expand_patterns)
@no_save_option
@click.option("--seed", type=click.IntRange(0, 2**31), help="Repeat a set of generated inputs.")
@click.option("--where", is_flag=True, help="Look for the line at fault. It counts as a hint.")
@json_option
@with_study
def check(
    study: Study,
    name: str,
    files: tuple[str, ...],
    no_save: bool,
    seed: int | None,
    where: bool,
    as_json: bool,
) -> None:
    """Grade solutions; with no FILE, the one in your workspace."""
    exercise = study.catalog.exercise(name)
    study.runner = Runner(WARM[exercise.kind])
    study.runner.prepare()
    if not files:
        files = (str(SolutionFile(study, exercise).path),)
    passed = [
        _check(study, exercise, file, not no_save, as_json, seed, len(files) > 1, where=where)
        for file in files
    ]
    if not all(passed):
        raise SystemExit(1)


@click.command()
@click.argument("name", metavar="[ID]", required=False)
@no_save_option
@json_option
@with_study
def watch(study: Study, name: str | None, no_save: bool, as_json: bool) -> None:
    """Grade a workspace file each time it is saved; with no ID, any of them."""
    gc.enable()
    only = study.catalog.exercise(name) if name else None
    to_do = (o.step.id for o in today(study).offers if o.step.kind.is_exercise and not o.done)
    first = only or study.catalog.find_exercise(next(to_do, ""))
    start = SolutionFile(study, first).path if first else study.home.workspace
    study.runner.prepare(first.folder if first else None)
    sitting.begin(study)
    for name in ("SIGTERM", "SIGHUP"):  # these end it as Ctrl+C does, so that nothing held is lost
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    graded: dict[Path, bytes] = {}
    held = HeldFailures(study)
    try:
        for index, saved in enumerate(saves(study.home.workspace, when_idle=True)):
            if index == 0:
                warn(f"Edit {start} and save it to grade it. Ctrl+C stops.")
            for path in sorted(saved):
                exercise = study.catalog.find_exercise(content_id(path))
                if exercise and only in (None, exercise):
                    with _going_on():
                        if graded.get(path) != (text := path.read_bytes()):
                            graded[path] = text
                            file = str(path)
                            _check(
                                study, exercise, file, not no_save, as_json, None, True, held=held
                            )
            with _going_on():
                _mention_filed(held.release(time.monotonic()))
    except KeyboardInterrupt:
        _mention_filed(held.release())


@contextmanager
def _going_on() -> Iterator[None]:
    try:
        yield
    except EXPECTED as error:
        warn(explain(error))


def _mention_filed(settled: Iterable[RecordedAttempt]) -> None:
    for filed in [recorded.filed for recorded in settled if recorded.filed]:
        warn(f"Filed in your mistakes: {filed.title}. It comes back tomorrow.")


def _check(
    study: Study,
    exercise: Exercise,
    file: str,
    save: bool,
    as_json: bool,
    seed: int | None,
    more_to_come: bool,
    held: HeldFailures | None = None,
    where: bool = False,
) -> bool:
    # These load while the child grades.
    later = ["app.views.verdict"] * (not as_json) + ["app.study.practice.attempts"] * save
    loading = threading.Thread(target=lambda: [import_module(module) for module in later])
    try:
        source = grading.read_solution(Path(file))
    except Refused as refusal:
        graded = grading.GradedAttempt(exercise, "", 0, Verdict("error", str(refusal)), 0)
        save = False
    else:
        loading.start()
        graded = grading.grade(study, exercise, source, seed=seed)
        if more_to_come or where or exercise.kind == "problem":
            study.runner.prepare()
    if not as_json:
        _show_verdict(file, graded)
    measured = grading.measure(study, graded)
    suspects = _find_lines(study, graded, as_json) if where else ()
    recorded = None
    try:
        if save and held:
            _mention_filed(held.follow(graded, time.monotonic()))
        if save and (graded.verdict.passed or not held):
            recorded = _record(study, graded, measured)
        if save and suspects:
            locating.count_as_aid(study, exercise)
    finally:  # a verdict that cannot be stored is still a verdict
        if as_json:
            lines = {"lines": [suspect.line for suspect in suspects]} if where else {}
            print_json([_as_record(file, graded, measured) | lines])
        else:
            _show_sequel(graded, measured, recorded)
    return graded.verdict.passed


def _find_lines(study: Study, graded: GradedAttempt, as_json: bool) -> tuple[Suspect, ...]:
    def advance(share: float) -> None:
        click.echo(f"\rLooking for the line… {share:.0%}", nl=False, err=True)

    is_watched = sys.stderr.isatty()
    suspects = locating.find_lines(study, graded, advance if is_watched else None)
    if is_watched:
        click.echo("\r\x1b[K", nl=False, err=True)
    if locating.has_a_line(graded) and not as_json:
        show(suspect_lines(suspects, graded.source))
    return suspects


def _record(study: Study, graded: GradedAttempt, measured: Measurement | None) -> RecordedAttempt:
    recorded = attempts.record(study, graded)
    if measured:
        attempts.record_measurement(study, recorded.attempt, measured)
    return recorded


def _as_record(file: str, graded: GradedAttempt, measured: Measurement | None) -> dict[str, Any]:
    verdict = asdict(graded.verdict)
    return {
        "file": file,
        "verdict": verdict.pop("status"),
        "mistakes": [found.code for found in graded.verdict.findings],
        "complexity": measured and measured.growth,
        "space": measured and measured.space,
        "complexity_formula": measured and (measured.formula or measured.growth),
        "space_formula": measured and (measured.space_formula or measured.space),
        "seed": graded.seed,
    } | verdict


def _show_verdict(file: str, graded: GradedAttempt) -> None:
    style = f"bold {GOOD if graded.verdict.passed else BAD}"
    title = Text.assemble((headline(graded.verdict), style), "  ", plain(file, MUTED))
    show(title, report(graded.verdict))


def _show_sequel(
    graded: GradedAttempt, measured: Measurement | None, recorded: RecordedAttempt | None
) -> None:
    exercise = graded.exercise
    if measured:
        show(plain(describe(measured, None, exercise.best, None, exercise.best_space)))
    if recorded:
        show(*consequences(recorded))
        if recorded.first_pass_today and exercise.kind == "problem":
            show(f"Add it to your journal: dailygrad log {exercise.id} --approach … --complexity …")
    show("")
