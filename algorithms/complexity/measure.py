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
from algorithms.complexity.conclusion import GrowthEvidence, conclude, worst_first
from algorithms.complexity.counting import USUAL_EFFORT, StepCounter
from algorithms.complexity.instrument import without_prints
from algorithms.complexity.ladder import ENOUGH_SIZE, Ladder
from algorithms.complexity.measurement import Curve, Measurement
from algorithms.complexity.subject import Subject
from algorithms.complexity.trends import rate_of
from algorithms.leetcode import load
from algorithms.problem import Problem, load_problem
from drills.core.exercise import load_exercise

CPU_BUDGET_S = 6.0
LONGEST_SLEEP_S = 2.0
POLL_S = 0.05
STACK_BYTES = 200 * 1024**2
VALUE_SCALE = 16


def measure(
    folder: Path,
    source: str,
    progress: Callable[[float], None] | None = None,
    seconds: float = CPU_BUDGET_S,
) -> Measurement:
    """Return the worst growth over the problem's shapes, or what `seconds` of CPU time show."""
    problem = load_problem(load_exercise(folder))
    if not problem.shapes:
        return Measurement(
            None, "", "", (), "Its inputs cannot be scaled, so growth is not measured."
        )
    survey = _Survey(problem, load(problem.exercise, source).source)
    # A thread can be left behind whatever its code does, and can have room for deep recursion.
    sys.setswitchinterval(1e-4)  # or a loop of short NumPy calls keeps this thread waiting
    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=survey.run, daemon=True)
    start = _others_cpu()
    worker.start()
    threading.stack_size(0)
    report = progress or (lambda _: None)
    spent = asleep = 0.0
    while worker.is_alive() and spent < seconds and asleep < min(seconds, LONGEST_SLEEP_S):
        report(max(survey.share_done, spent / seconds))
        worker.join(POLL_S)
        before, spent = spent, max(spent, _others_cpu() - start)
        asleep = asleep + POLL_S if spent - before < POLL_S / 100 else 0
    if survey.fault:
        raise survey.fault
    report(1.0)
    return conclude(survey.so_far())


def _others_cpu() -> float:
    """A busy machine slows the worker down, but does not use up its budget."""
    return time.process_time() - time.thread_time()


class _Survey:
    """Gathers evidence in one thread while another may ask for what there is so far."""

    def __init__(self, problem: Problem, source: str) -> None:
        self._problem = problem
        self._evidence = GrowthEvidence(
            problem, source, [Ladder(shape) for shape in problem.shapes]
        )
        self.share_done = 0.0
        # An error in the problem's own shapes, which is for the harness to report.
        self.fault: Exception | None = None

    def so_far(self) -> GrowthEvidence:
        ladders = [replace(ladder, counts=ladder.counts[:]) for ladder in self._evidence.ladders]
        return replace(self._evidence, ladders=ladders)

    def run(self) -> None:
        try:
            self._count()
            worst = worst_first(self._evidence.ladders)[0]
            growth = worst.time()
            if growth is None or rate_of(growth) <= rate_of("O(n log n)"):
                self._time(screen=growth is not None)
        except Exception as error:
            self.fault = error

    def _count(self) -> None:
        evidence, shapes = self._evidence, self._problem.shapes
        try:
            counter = StepCounter(self._problem, evidence.source)
        except SyntaxError, ValueError, RecursionError:
            return
        evidence.lines = counter.lines
        expects_explosion = rate_of(self._problem.exercise.best or "O(1)") > rate_of("O(n^4)")
        for ladder in evidence.ladders:
            counter.climb(ladder, shapes[ladder.shape])
            self.share_done += 0.9 / len(shapes)
            if ladder.is_explosive and not expects_explosion:
                return
        worst = worst_first(evidence.ladders)[0]
        for count in worst.counts:
            if count.n == ENOUGH_SIZE and count.effort < USUAL_EFFORT and count.whole_input:
                with contextlib.suppress(BaseException):  # larger values may not be legal input
                    larger = _scaled(shapes[worst.shape](count.n))
                    if all(s.of(*larger) == count.sizes[k] for k, s in self._problem.sizes.items()):
                        scaled = counter.count(count.n, larger, count.sizes)
                        evidence.depends_on_values = scaled.total > 3 * count.total

    def _time(self, screen: bool) -> None:
        """Ask the clock where counting had to guess at a library's cost, or could not count."""
        evidence = self._evidence
        for ladder in evidence.ladders:
            if screen and not any(count.guessed for count in ladder.counts):
                continue
            build = self._problem.shapes[ladder.shape]
            reached = max([0, *(count.n for count in ladder.counts)])
            with contextlib.suppress(BaseException):  # it may fail on input longer than the judge's
                subject = Subject(self._problem, without_prints(evidence.source))
                if not screen or (reached >= 512 and timing.looks_slow(subject, build, reached)):
                    evidence.timing_a_suspect = True
                    points = timing.timed(subject, build)
                    if growth := timing.classify_times(points):
                        evidence.by_time = growth, Curve(ladder.shape, "seconds", tuple(points))
                        return
            evidence.timing_a_suspect = False


def _scaled(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(map(_scaled, value))
    # Problems use -1, 0 and 1 as signs and flags, where nothing larger would be legal.
    return value * VALUE_SCALE if type(value) is int and abs(value) > 1 else value
