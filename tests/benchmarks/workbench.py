"""The workbench in a real terminal: verdicts, typing, memory and idleness."""

import string
import sys
from contextlib import contextmanager
from functools import partial
from itertools import cycle

from app.study.context import Study
from app.study.files import write_text
from app.study.home import Home
from app.study.plan.today import today
from app.study.practice.workspace import solution_path
from tests.benchmarks.rig import (
    DAILYGRAD,
    FLOORS,
    RATIO_HEADERS,
    met,
    print_table,
    ratio_row,
    softmax,
)

RUN, DOWN, ENTER, BACKSPACE = "\x12", "\x1b[B", "\r", "\x7f"
COMMENT = " # typing"
BETWEEN_KEYS_S = 0.04
# Few enough to be typed before an endless solution is stopped.
KEYS = 12
MOST_MIB, FLAT = 250, 1.05
IDLE_S = 10


class Desk:
    """The softmax drill, open on an empty home."""

    def __init__(self, terminal, file, right, wrong):
        self.terminal, self.file = terminal, file
        self._sources = {"Passed": right, "Not yet": wrong}

    def run(self, verdict, *, rested=True):
        """Callers alternate the two verdicts, so that a redrawn old one is never mistaken."""
        write_text(self.file, self._sources[verdict])
        if rested:
            self.terminal.rest()
        self.terminal.press(RUN)
        return self.terminal.until(verdict)


@contextmanager
def desk(rig, above=""):
    home = rig.home()
    _, right, wrong = softmax(home)
    with Study(Home(home)) as study:
        file = solution_path(study, "softmax")
        place = [offer.step.id for offer in today(study).offers].index("softmax")
    write_text(file, above + right)
    with rig.terminal([DAILYGRAD], home) as terminal:
        terminal.until("streak")
        terminal.rest()
        terminal.press(DOWN * place)
        terminal.rest()
        terminal.press(ENTER)
        terminal.until(file.name)
        terminal.rest()
        yield Desk(terminal, file, right, wrong)


def verdict(rig):
    """Run key to verdict on screen"""
    with desk(rig) as at:

        def pytest():
            at.terminal.rest()
            return rig.time_pytest()

        passing, failing, floor = rig.medians(
            partial(at.run, "Passed"), partial(at.run, "Not yet"), pytest
        )
    rows = [
        ratio_row("a right softmax", passing, "pytest", floor, 0.12),
        ratio_row("a failure with its diagnosis", failing, "pytest", floor, 0.2),
    ]
    print_table(RATIO_HEADERS, rows)


def echo(rig):
    """Key to echo in the editor"""
    letters = cycle(string.ascii_lowercase)

    def key(terminal):
        letter = next(letters)
        terminal.press(letter)
        seconds = terminal.until(COMMENT + letter)
        terminal.cpu_over(BETWEEN_KEYS_S)
        terminal.press(BACKSPACE)
        terminal.cpu_over(BETWEEN_KEYS_S)
        return seconds

    with (
        desk(rig, above="\nwhile True:\n    pass\n") as at,
        rig.terminal([sys.executable, FLOORS / "editor.py", at.file]) as bare,
    ):
        bare.until("numpy")
        for terminal in (at.terminal, bare):
            terminal.press(COMMENT)
            terminal.until(COMMENT)
            terminal.rest()
        timers = partial(key, at.terminal), partial(key, bare)
        ours, theirs = rig.medians(*timers, repeats=5 * KEYS)
        rows = [ratio_row("at rest", ours, "bare TextArea", theirs, 1.2)]
        at.terminal.press(RUN)
        at.terminal.until("Running")
        ours, theirs = rig.medians(*timers, repeats=KEYS)
        rows.append(ratio_row("while grading", ours, "bare TextArea", theirs, 1.2))
    print_table(RATIO_HEADERS, rows)


def memory(rig):
    """Memory of the app and its spare child, and CPU use when idle"""
    # Flatness is judged from the first of these on, when everything has been loaded.
    stops = sorted({max(2, rig.runs * fifths // 5) for fifths in range(1, 6)})
    with desk(rig) as at:
        samples = {0: at.terminal.memory()}
        for done, outcome in zip(range(1, stops[-1] + 1), cycle(("Passed", "Not yet"))):
            at.run(outcome, rested=False)
            if done in stops:
                at.terminal.rest()
                samples[done] = at.terminal.memory()
        at.terminal.cpu_over(IDLE_S)  # toasts and timers run out
        idle = at.terminal.cpu_over(IDLE_S) / IDLE_S
        with rig.terminal([sys.executable, FLOORS / "editor.py", at.file]) as bare:
            bare.until("numpy")
            bare.rest()
            floor = bare.cpu_over(IDLE_S) / IDLE_S
    rows = [
        (f"{runs:,}", *(f"{mib:.0f} MiB" for mib in (sizes[0], sum(sizes[1:]), sum(sizes))))
        for runs, sizes in samples.items()
    ]
    print_table(("runs", "app", "children", "together"), rows)
    most = max(map(sum, samples.values()))
    growth = sum(samples[stops[-1]]) / sum(samples[stops[0]])
    judged = [
        ("most memory", f"{most:.0f} MiB", f"under {MOST_MIB} MiB", met(most < MOST_MIB)),
        (f"run {stops[-1]} over run {stops[0]}", f"{growth:.2f}x", f"{FLAT}x", met(growth <= FLAT)),
        ("CPU when idle", f"{idle:.1%}", "none", met(not idle)),
        ("a bare TextArea, idle", f"{floor:.1%}"),
    ]
    print_table(("what", "measured", "target", "met"), judged)
