"""`python -m tests.benchmarks`: speed and memory by default, or the grader's score."""

import os
import platform
import tempfile
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

import click

from tests.benchmarks import (
    commands,
    grading,
    growth,
    history,
    homes,
    lines,
    references,
    screens,
    tracking,
    training,
    workbench,
)
from tests.benchmarks.rig import Rig
from tests.terminal import Failed

PARTS = {
    part.__name__: part
    for part in (
        commands.launch,
        commands.launch_with_history,
        workbench.verdict,
        references.references,
        commands.check,
        workbench.echo,
        screens.screens,
        commands.commands,
        commands.transfer,
        tracking.tracking,
        training.training,
        workbench.memory,
    )
}
COUNT = click.IntRange(min=1)
EXISTING = click.Path(exists=True, resolve_path=True, path_type=Path)


@contextmanager
def scratch_rig(options):
    with tempfile.TemporaryDirectory(prefix="dailygrad-timing-") as folder:
        yield Rig(Path(folder), **options)


@click.group(invoke_without_command=True, context_settings={"show_default": True})
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)), help="Run just this part.")
@click.option("--repeats", default=5, type=COUNT, help="Rounds after the warm-up.")
@click.option("--days", default=history.TEN_YEARS, type=COUNT, help="Length of the long history.")
@click.option("--runs", default=500, type=COUNT, help="Runs over which memory is watched.")
@click.option("--posting", type=EXISTING, help="Posting's executable, to set the launch against.")
@click.option("--release", type=EXISTING, help="An earlier dailygrad's executable, likewise.")
@click.option("--every", default=1, type=COUNT, help="Grade only each Nth exercise's reference.")
@click.pass_context
def benchmarks(context, only, **options):
    """Time dailygrad side by side with its floors, and print Markdown tables of medians."""
    context.obj = options
    if context.invoked_subcommand:
        return
    os.environ["DAILYGRAD_NOW"] = homes.NOW.isoformat()
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()} on {machine}, load {os.getloadavg()[0]:.1f}.")
    print(f"The long history has {options['days']:,} days.\n")
    for name in only or PARTS:
        print(f"## {PARTS[name].__doc__}\n", flush=True)
        started = perf_counter()
        with scratch_rig(options) as rig:
            try:
                PARTS[name](rig)
            except Failed as error:
                print(f"**failed**: {error}\n")
        click.echo(f"({name} took {perf_counter() - started:.0f} s)", err=True)


@benchmarks.command("grading")
@click.argument("more", metavar="[FOLDER or FILE]...", nargs=-1, type=EXISTING)
@click.option("--seeds", default=5, type=COUNT, help="Grade each case on this many seeds.")
@click.option("--built-in/--no-built-in", default=True, help="Score tests/benchmarks/cases too.")
@click.pass_obj
def score_grader(options, more, seeds, built_in):
    """Score the grader on labelled solutions."""
    with scratch_rig(options) as rig:
        try:
            grading.score(rig, grading.SETS * built_in + list(more), range(1, seeds + 1))
        except Failed as error:
            raise click.ClickException(str(error)) from error


@benchmarks.command("lines")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=EXISTING)
@click.pass_obj
def score_lines(options, files):
    """Score the search for the line on one-line faults; with no FILE, on every set."""
    with scratch_rig(options) as rig:
        try:
            lines.score(rig, files or lines.SETS)
        except Failed as error:
            raise click.ClickException(str(error)) from error


@benchmarks.command("growth")
@click.argument("sets", metavar="[FILE]...", nargs=-1, type=EXISTING)
@click.pass_obj
def score_growth(options, sets):
    """Score the measured time and space classes on labelled solutions."""
    with scratch_rig(options) as rig:
        growth.score(rig.folder, sets or growth.SETS)


if __name__ == "__main__":
    benchmarks(prog_name="python -m tests.benchmarks")
