"""One tracked run, from starting its command to storing what it printed."""

import shlex
from collections.abc import Sequence
from itertools import pairwise
from pathlib import PurePath

from app.study.context import Study
from app.study.notebook.runs import Recording
from app.study.notebook.tracking.capture import CannotStart, Capture, Ending
from app.study.notebook.tracking.live import NO_TABLE, LiveRun
from app.study.notebook.tracking.sweeps import filled_in
from app.study.text import printable, tidy

SCRIPTS = (".py", ".sh", ".js", ".jl", ".r", ".ipynb")


def track(
    study: Study,
    command: Sequence[str],
    settings: dict[str, str],
    *,
    title: str,
    hypothesis: str = "",
    only_stderr: bool = False,
) -> tuple[Recording, Ending]:
    """Each setting reaches the command as a variable, and wherever its {name} stands."""
    arguments = filled_in(command, settings)
    planned = Recording(
        title=tidy(title, "title"),
        hypothesis=tidy(hypothesis, "hypothesis"),
        settings={name: printable(value) for name, value in settings.items()},
        command=printable(shlex.join(arguments)),
        table=NO_TABLE,
    )
    run = LiveRun(study, planned)
    try:
        capture = Capture(arguments, settings, run.keep, only_stderr=only_stderr)
    except CannotStart:
        run.discard()
        raise
    with capture.passing_signals():
        run.announce()
        ending = capture.wait()
        return run.finish(ending.status), ending


def usual_title(command: Sequence[str]) -> str:
    """The script's name, or the module's, or else the program's."""
    scripts = (word for word in command if word.lower().endswith(SCRIPTS) and "\n" not in word)
    modules = (word for flag, word in pairwise(command) if flag == "-m")
    return PurePath(next(scripts, None) or next(modules, command[0])).name[:100]
