"""`milestone`: run one on the learner's own code, or prompt the models that it leaves."""

from collections.abc import Iterator
from contextlib import contextmanager
lazy from dataclasses import asdict

import click
lazy from rich.console import Console, Group
lazy from rich.live import Live

from app.cli.common import json_option, show, warn, with_study
from app.study.context import Study
from drills.milestones.report import DEFAULT_SEED, Progress, Report
lazy from app.cli.common import console, print_json
lazy from app.study.milestones import recording, running
lazy from app.study.milestones.parts import Parts, parts_of
lazy from app.study.notebook.curves import Curves
lazy from app.study.practice.training_setup import setup_for
lazy from app.tui.widgets.plot_print import printed
lazy from app.views import milestones as views
lazy from app.views.replies import replies_view
lazy from app.views.text import MUTED, plain
lazy from drills.milestones.catalog import Milestone

INTERRUPTED = 130


@click.command()
@click.argument("name", metavar="ID")
@click.option("--seed", default=str(DEFAULT_SEED), metavar="N", help="Each has its own weights.")
@click.option("--ask", "prompt", metavar="TEXT", help="Prompt its models, such as 'what is 3+4?'.")
@click.option("--likeliest", is_flag=True, help="With --ask, always take the likeliest token.")
@click.option("--about", is_flag=True, help="Show which parts are yours, without running it.")
@click.option("--no-save", is_flag=True, help="Keep nothing, not even weights.")
@json_option
@with_study
def milestone(
    study: Study,
    name: str,
    seed: str,
    prompt: str | None,
    likeliest: bool,
    about: bool,
    no_save: bool,
    as_json: bool,
) -> None:
    """Train a model on your own passed drills, and keep the run in the notebook."""
    chosen = study.catalog.milestone(name)
    if likeliest and prompt is None:
        raise click.UsageError("--likeliest goes with --ask.")
    if about:
        _introduce(chosen, parts_of(study, chosen), as_json)
        return
    setup = setup_for(study, running.read_seed(seed), save=not no_save)
    if prompt is not None:
        with running.new_runner() as runner, training_shown(setup.save) as progress:
            replies = running.ask(runner, chosen, setup, prompt, progress, likeliest=likeliest)
        if as_json:
            print_json(map(asdict, replies))
        else:
            show(replies_view(replies))
        return
    with running.new_runner() as runner, training_shown(setup.save) as progress:
        report = running.run(runner, chosen, setup, progress)
    # Shown first, so that a disk too full for the notebook does not hide the result.
    _print(chosen, setup.seed, report, as_json)
    if not no_save:
        kept = recording.record(study, chosen, setup.seed, report)
        warn(f"It is in the notebook as run {kept.reference}.")


@contextmanager
def training_shown(is_saved: bool = True) -> Iterator[Progress]:
    """Show progress on standard error: live in a terminal, and elsewhere a line for each stage."""
    errors = Console(stderr=True, markup=False, highlight=False, emoji=False)
    said: set[str] = set()
    with Live(console=errors, transient=True, auto_refresh=False) as live:

        def progress(report: Report) -> None:
            if errors.is_terminal:
                parts = views.progress_line(report), views.small_curves(report)
                live.update(Group(*parts, views.findings(report)), refresh=True)
            elif report.steps and report.stage not in said:
                said.add(report.stage)
                warn(f"{report.stage}…")

        try:
            yield progress
        except KeyboardInterrupt:
            live.stop()
            warn("Stopped." + " The same command goes on from here." * is_saved)
            raise click.exceptions.Exit(INTERRUPTED) from None


def _introduce(chosen: Milestone, parts: Parts, as_json: bool) -> None:
    if as_json:
        print_json([{"id": chosen.id, "yours": parts.yours, "reference": parts.lacking}])
    else:
        show(plain(chosen.title, "bold"), "", views.introduction(chosen, parts))


def _print(chosen: Milestone, seed: int, report: Report, as_json: bool) -> None:
    if as_json:
        scores = report.scores.items()
        record = {
            "id": chosen.id,
            "seed": seed,
            "yours": report.yours,
            "reference": report.reference,
            "scores": {name: score.value for name, score in scores},
            "intervals": {name: score.interval for name, score in scores if score.interval},
            "samples": report.samples,
            "notes": report.warnings + report.notes,
        }
        print_json([record])
        return
    show(plain(chosen.title, "bold") + plain(f" · seed {seed}", f"not bold {MUTED}"), "")
    if report.boundary:
        show(views.boundary_picture(report.boundary), "")
    else:
        title, chart = list(report.charts.items())[-1]
        curves = Curves(chart.x_label, chart.series, False, chart.log_y, y_label=title)
        show(printed(curves, console().width), "")
    show(views.findings(report), "", views.whose(Parts(report.yours, report.reference)))
    if chosen.models:
        show("", f'Prompt it: dailygrad milestone {chosen.id} --ask "{chosen.example_prompt}"')
