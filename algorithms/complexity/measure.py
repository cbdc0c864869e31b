"""Measuring how a passing solution grows. This runs only in the child process."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from algorithms.complexity import timing
from algorithms.complexity.classes import compare_growth
from algorithms.complexity.counting import ENOUGH_SIZE, USUAL_EFFORT, Ladder, StepCounter
from algorithms.complexity.fit import CLASSES
from algorithms.complexity.instrument import without_prints
from algorithms.complexity.measurement import Curve, Measurement
from algorithms.complexity.subject import Subject
from algorithms.problem import Shape, load_problem
from drills.core import system
from drills.core.exercise import Exercise, load_exercise

DEADLINE_S = 3.5
STACK_BYTES = 200 * 1024**2
# Below these sizes an exponential, and anything else, cannot be told from its neighbours.
FEWEST_ITEMS = {"O(n!)": 8, "O(2^n)": 8, "O(n^4)": 16, "O(n^3)": 16}
VALUE_SCALE = 16
QUOTED_WIDTH = 60


def measure(
    folder: Path,
    source: str,
    progress: Callable[[float], None] | None = None,
    seconds: float = DEADLINE_S,
) -> Measurement:
    """Return the worst growth over the problem's shapes, or what is known after `seconds`."""
    deadline = time.monotonic() + seconds
    exercise = load_exercise(folder)
    survey = _Survey(exercise, load_problem(exercise).shapes, source)
    # A thread can be left behind whatever its code does, and can have room for deep recursion.
    system.on_alarm(lambda *_: None)
    sys.setswitchinterval(1e-4)  # or a loop of short NumPy calls keeps this thread waiting
    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=survey.run, daemon=True)
    worker.start()
    threading.stack_size(0)
    report = progress or (lambda _: None)
    while worker.is_alive() and (left := deadline - time.monotonic()) > 0:
        report(max(survey.share_done, 1 - left / seconds))
        worker.join(min(left, 0.05))
    if survey.fault:
        raise survey.fault
    report(1.0)
    return survey.conclusion()


class _Survey:
    """Gathers evidence in one thread while another may ask for the conclusion so far."""

    def __init__(self, exercise: Exercise, shapes: dict[str, Shape], source: str) -> None:
        self._exercise = exercise
        self._shapes = shapes
        self._source = source
        self._ladders = [Ladder(shape) for shape in shapes]
        self._lines: list[int] = []
        self._by_time: Measurement | None = None
        self._depends_on_values = False
        self._timing_a_suspect = False
        self.share_done = 0.0
        # An error in the problem's own shapes, which is for the harness to report.
        self.fault: Exception | None = None

    def run(self) -> None:
        try:
            self._count()
            growth = self.conclusion().growth
            if growth is None or compare_growth(growth, "O(n log n)") <= 0:
                self._time(screen=growth is not None)
        except Exception as error:
            self.fault = error

    def _count(self) -> None:
        try:
            counter = StepCounter(self._exercise, self._source)
        except SyntaxError, ValueError, RecursionError:
            return
        self._lines = counter.lines
        for ladder in self._ladders:
            counter.climb(ladder, self._shapes[ladder.shape])
            self.share_done += 0.7 / len(self._ladders)
            if _rank(ladder) >= CLASSES.index("O(2^n)"):
                return
        worst = self._worst_first()[0]
        for count in worst.counts:
            if count.n == ENOUGH_SIZE and count.effort < USUAL_EFFORT:
                with contextlib.suppress(BaseException):  # larger values may not be legal input
                    scaled = counter.count(count.n, _scaled(self._shapes[worst.shape](count.n)))
                    self._depends_on_values = scaled.total > 3 * count.total

    def _time(self, screen: bool) -> None:
        for ladder in self._ladders:
            build, reached = self._shapes[ladder.shape], max([0, *(c.n for c in ladder.counts)])
            with contextlib.suppress(BaseException):  # it may fail on input longer than the judge's
                subject = Subject(self._exercise, without_prints(self._source))
                if not screen or (reached >= 512 and timing.looks_slow(subject, build, reached)):
                    self._timing_a_suspect = True
                    points = timing.timed(subject, build)
                    if growth := timing.classify_times(points):
                        curve = Curve(ladder.shape, "seconds", tuple(points))
                        self._by_time = Measurement(growth, ladder.shape, "CPU time", (curve,))
                        return
            self._timing_a_suspect = False
            self.share_done += 0.29 / len(self._ladders)

    def _worst_first(self) -> list[Ladder]:
        ladders = [replace(ladder, counts=ladder.counts[:]) for ladder in self._ladders]
        return sorted(ladders, key=_badness, reverse=True)

    def conclusion(self) -> Measurement:
        if self._by_time:
            return self._by_time
        ladders = self._worst_first()
        worst = ladders[0]
        curves = tuple(
            Curve(ladder.shape, "steps", tuple((c.n, round(c.total, 1)) for c in ladder.counts))
            for ladder in ladders
            if ladder.counts
        )
        leader = worst.leader()
        if leader is None or _rank(worst) < 0:
            return Measurement(None, curves=curves, note=_why_not(worst))
        growth, site = leader
        notes = " ".join(self._notes(growth, site, ladders))
        return Measurement(growth, worst.shape, "counted steps", curves, notes)

    def _notes(self, growth: str, site: int, ladders: list[Ladder]) -> list[str]:
        notes, worst = [], ladders[0]
        if compare_growth(growth, self._exercise.best or growth) > 0:
            line = self._lines[site]
            code = self._source.split("\n")[line - 1].strip()
            quoted = code if len(code) <= QUOTED_WIDTH else code[: QUOTED_WIDTH - 1] + "…"
            notes.append(f"The cost comes from line {line}: {quoted}")
        if growth == "O(n)" and worst.counts[-1].sorted_in_order:
            notes.append(
                "It sorts items that are nearly in order already, which Python does in linear"
                " time; sorting in general takes n log n."
            )
        if self._depends_on_values:
            notes.append("Its cost also grows with the values themselves, not only their number.")
        if worst.stopped_by:
            notes.append(f"Beyond n = {worst.counts[-1].n} it stopped with {worst.stopped_by}.")
        unsettled = [ladder for ladder in ladders if not ladder.finished or _rank(ladder) < 0]
        if (unsettled or self._timing_a_suspect) and compare_growth(growth, "O(2^n)") < 0:
            notes.append("Not every kind of input could be measured, so a slower one may exist.")
        return notes


def _rank(ladder: Ladder) -> int:
    """The place of the ladder's class among all classes, or -1 when it shows none."""
    leader = ladder.leader()
    if leader is None or ladder.counts[-1].n < FEWEST_ITEMS.get(leader[0], 32):
        return -1
    # Small inputs can pass for quadratic, so a climb that was cut short must have got past them.
    if not ladder.finished and ladder.counts[-1].n < 4 * ENOUGH_SIZE and leader[0] != "O(n)":
        return -1
    return CLASSES.index(leader[0])


def _badness(ladder: Ladder) -> tuple[int, float]:
    totals = [count.total for count in ladder.counts if count.n <= ENOUGH_SIZE]
    return _rank(ladder), max(totals, default=0)


def _why_not(ladder: Ladder) -> str:
    if ladder.stopped_by:
        return f"On {ladder.shape} it stopped with {ladder.stopped_by}."
    if ladder.counts and ladder.counts[-1].total == 1:
        return "Its work happens where steps cannot be counted."
    return "It ran too slowly to be tried on enough sizes."


def _scaled(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(map(_scaled, value))
    # Problems use -1, 0 and 1 as signs and flags, where nothing larger would be legal.
    return value * VALUE_SCALE if type(value) is int and abs(value) > 1 else value
