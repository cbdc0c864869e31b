"""`track`: run the learner's own command, and keep the numbers that it prints."""

import click

from app.cli.common import json_option, show, warn, with_study
from app.cli.notebook import print_recording
from app.study.context import Study
lazy from app.study.notebook import runs
lazy from app.study.notebook.tracking import sweeps
lazy from app.study.notebook.tracking import track as tracking
lazy from app.study.notebook.tracking.capture import CannotStart

ROWS_SHOWN = 5


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, type=click.UNPROCESSED)
@click.option("--title", help="[default: the script's name]")
@click.option("--hypothesis", default="", help="What you expect to see.")
@click.option(
    "--set", "pairs", multiple=True, metavar="NAME=VALUE", help="Such as lr=0.1, or lr=0.1,0.01."
)
@json_option
@with_study
def track(
    study: Study,
    command: tuple[str, ...],
    title: str | None,
    hypothesis: str,
    pairs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Run COMMAND, and record the numbers that it prints.

    A setting reaches it as an environment variable, and wherever {NAME} stands. Several values
    make a run for each, and a table of them side by side.

    \b
    dailygrad track -- python train.py
    dailygrad track --set lr=0.1,0.01 -- python train.py --lr {lr}
    """
    planned = sweeps.combinations(pairs)
    title = title or tracking.usual_title(command)
    done, status = [], 0
    for number, settings in enumerate(planned, 1):
        if len(planned) > 1:
            said = " ".join(f"{name}={value}" for name, value in settings.items())
            warn(f"Run {number} of {len(planned)}: {said}")
        try:
            recording, ending = tracking.track(
                study, command, settings, title=title, hypothesis=hypothesis, only_stderr=as_json
            )
        except CannotStart as refusal:
            warn(f"Error: {refusal}")
            status = refusal.status
            break
        done.append(recording)
        status = status or ending.status
        if ending.was_stopped:
            break
    if len(done) > 1:
        table = runs.save(study, sweeps.side_by_side(done, title))
        for recording in [*done * as_json, table]:
            print_recording(recording, as_json=as_json)
        if not as_json:
            references = " ".join(one.reference for one in done[:10])
            show("", f"`dailygrad notebook plot {references}` overlays their curves.")
    elif done:
        print_recording(done[0], as_json=as_json, most_rows=ROWS_SHOWN)
    raise SystemExit(status)
