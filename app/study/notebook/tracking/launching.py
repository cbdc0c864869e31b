"""Starting `track` from a window. The run is a process of its own, and outlives the window."""

import signal
import sys
lazy import shlex
lazy import shutil
lazy import subprocess

from app.study.text import tidy
from drills.core.errors import Refused
lazy from app.study.notebook.tracking import sweeps

# -P keeps a folder of the learner's named `app` from being imported as ours.
DAILYGRAD = (sys.executable, "-P", "-c", "from app.cli.main import main; main()")
_started: list[subprocess.Popen[bytes]] = []


def launch(command: str, settings: str, hypothesis: str) -> None:
    """Both are typed as in a shell, and `settings` holds NAME=VALUE pairs."""
    words, pairs = _words(command, "command"), _words(settings, "settings")
    if not words:
        raise Refused("Type a command, such as python train.py.")
    program = sweeps.filled_in(words, sweeps.combinations(pairs)[0])[0]
    if not shutil.which(program):
        advice = " Put `python` before a script." * program.endswith(".py")
        raise Refused(f'There is no command "{program}".{advice}')
    options = [f"--hypothesis={tidy(hypothesis, 'hypothesis')}", *(f"--set={p}" for p in pairs)]
    process = subprocess.Popen(
        [*DAILYGRAD, "track", *options, "--", *words],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    _started.append(process)


def any_running() -> bool:
    return any(process.poll() is None for process in _started)


def stop() -> None:
    # A process inherits deafness to Ctrl+C from one that was started in the background.
    is_deaf = sys.platform == "win32" or signal.getsignal(signal.SIGINT) == signal.SIG_IGN
    for process in _started:
        process.send_signal(signal.SIGTERM if is_deaf else signal.SIGINT)


def _words(text: str, field: str) -> list[str]:
    try:
        return shlex.split(text.replace("\\", "\\\\") if sys.platform == "win32" else text)
    except ValueError as error:
        raise Refused(f"Cannot read the {field}: {str(error).lower()}.") from None
