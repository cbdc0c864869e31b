"""What the parts share: homes, the programs to time, taking turns, and Markdown tables."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter

from app.study.context import Study
from app.study.home import Home
from tests.benchmarks import homes
from tests.terminal import Failed, Terminal

DAILYGRAD = str(Path(sys.executable).with_name("dailygrad"))
FLOORS = Path(__file__).with_name("floors")
SLOWER_AT_MOST, OR_SECONDS_MORE = 1.25, 0.1
RATIO_HEADERS = ("what", "ours", "against", "theirs", "ratio", "target", "met")
GROWTH_HEADERS = ("what", "empty home", "long history", "ratio", "more by", "met")


@dataclass(frozen=True)
class Rig:
    # A scratch folder, which is removed when the part ends.
    folder: Path
    repeats: int
    days: int
    runs: int
    posting: Path | None
    release: Path | None
    every: int

    @property
    def fewer_repeats(self):
        """For the parts that time dozens of things."""
        return (self.repeats + 1) // 2

    def home(self, days=0):
        return homes.copy_of(days, self.folder / f"home-{len(list(self.folder.iterdir()))}")

    def both_homes(self):
        return self.home(), self.home(self.days)

    def environment(self, home=None):
        """Bytecode may be written, so that it is there after the warm-up round."""
        unset = ("PYTHONDONTWRITEBYTECODE", "COLUMNS", "LINES", "NO_COLOR")
        return {name: value for name, value in os.environ.items() if name not in unset} | {
            "TERM": "xterm-256color",
            "DAILYGRAD_HOME": str(home or self.folder / "home"),
            "DAILYGRAD_NOW": homes.NOW.isoformat(),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "XDG_CONFIG_HOME": str(self.folder / "config"),
            "XDG_DATA_HOME": str(self.folder / "data"),
        }

    def terminal(self, command, home=None, **options):
        return Terminal(list(map(str, command)), self.environment(home), **options)

    def time_to_text(self, text, command, home=None, **options):
        with self.terminal(command, home, **options) as terminal:
            return terminal.until(text)

    def time_command(self, command, home=None, status=0):
        started = perf_counter()
        done = subprocess.run(
            list(map(str, command)),
            env=self.environment(home),
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode != status:
            raise Failed(f"exit status {done.returncode}: {(done.stderr or done.stdout)[-200:]}")
        return perf_counter() - started

    def time_pytest(self):
        """With no plugins, and none of this project's configuration."""
        alone = ("-c", os.devnull, "--noconftest", "-p", "no:cacheprovider", "--rootdir", FLOORS)
        return self.time_command(
            [sys.executable, "-m", "pytest", "-q", *alone, FLOORS / "cases.py"]
        )

    def medians(self, *timers, repeats=None):
        """The timers take turns, so that their ratios hold on a noisy machine."""
        rounds = [[timer() for timer in timers] for _ in range(1 + (repeats or self.repeats))]
        return [median(times) for times in zip(*rounds[1:], strict=True)]


def softmax(home):
    """Return the drill, a right solution and a wrong one."""
    exercise = Study(Home(home)).catalog.exercise("softmax")
    wrong = next(wrong for wrong in exercise.known_wrong if wrong.mistake == "global-max")
    return exercise, exercise.reference, wrong.source


def ms(seconds):
    return f"{seconds * 1000:,.{0 if abs(seconds) >= 0.02 else 1}f} ms"


def met(condition):
    return "yes" if condition else "**no**"


def ratio_row(what, ours, against, theirs, target=None):
    judged = (f"{target}x", met(ours / theirs <= target)) if target else ("", "")
    return what, ms(ours), against, ms(theirs), f"{ours / theirs:.2f}x", *judged


def growth_row(what, empty, long):
    within = long <= empty * SLOWER_AT_MOST or long - empty < OR_SECONDS_MORE
    return what, ms(empty), ms(long), f"{long / empty:.2f}x", ms(long - empty), met(within)


def failed_row(what, error):
    return what, f"**failed**: {error}"


def print_table(headers, rows):
    for cells in (headers, ["---"] * len(headers), *rows):
        shown = [" ".join(str(cell).split()).replace("|", "\\|") for cell in cells]
        print("|", " | ".join(shown + [""] * (len(headers) - len(shown))), "|")
    print(flush=True)
