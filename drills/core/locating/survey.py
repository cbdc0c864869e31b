"""Which inputs a solution fails and which it passes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from time import process_time

from drills.core.solution import Solution
from drills.core.tracing.tester import TestedRun, Tester
from drills.core.trial import Target

SURVEY_S = 0.5
QUICK_STEPS = 8_000
PATIENT_STEPS = 1_500_000
MOST_UNFINISHED = 12
# On a longer input, or larger numbers, code that runs out of steps may only be slow.
SHORT_TEXT = 90
LARGE_NUMBER = re.compile(r"(?<![.\d])\d{3}")


@dataclass(frozen=True)
class Survey:
    # Each is sorted, smallest input first.
    failing: list[TestedRun]
    passing: list[TestedRun]


def survey(
    tester: Tester, solution: Solution, targets: Sequence[Target], shown: Target | None
) -> Survey:
    """`shown` is the verdict's own example."""
    runs: list[TestedRun] = []
    unfinished = 0
    deadline = process_time() + SURVEY_S
    for target in sorted(targets, key=lambda target: len(target.text)):
        run = tester.run(solution, target, QUICK_STEPS)
        is_small = len(target.text) < SHORT_TEXT and not LARGE_NUMBER.search(target.text)
        if is_small or not run.unfinished:
            runs.append(run)
            unfinished += run.unfinished
        if process_time() > deadline or unfinished > 4 * MOST_UNFINISHED:
            break
    failing = [run for run in runs if not run.passed]
    longest = next((run.trial.target for run in reversed(failing) if run.unfinished), None)
    if longest and tester.run(solution, longest, PATIENT_STEPS // 10).passed:
        failing = [run for run in failing if not run.unfinished]
    if shown and not failing:
        run = tester.run(solution, shown, PATIENT_STEPS, limit=1)
        failing += [run] * (not run.passed)
    return Survey(failing, [run for run in runs if run.passed])


def spread[Item](items: Sequence[Item], count: int) -> list[Item]:
    """Some from the start to the end, and more from near the start."""
    if len(items) <= count:
        return list(items)
    spare = len(items) - count
    return [items[n + int(spare * 0.9 * (n / count) ** 2)] for n in range(count)]
