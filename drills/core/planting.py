"""Planting a known misconception in another right solution. This runs only in the child process."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import chain, islice
from pathlib import Path

from drills.core.bench import open_bench
from drills.core.clock import CLOCK
from drills.core.edits.catalog import slips
from drills.core.edits.code import Code
from drills.core.verdict import Halt

SEARCH_S = 0.4
CALL_S = 0.05
INPUTS_COMPARED = 30


def plant(folder: Path, right: str, mistake: str) -> list[str]:
    """Return small edits of `right` that fail as a known wrong solution with this mistake does."""
    bench = open_bench(folder, right)
    ends, reference = CLOCK.now() + SEARCH_S, bench.exercise.reference
    inputs = islice((pair for group in bench.groups(0) for pair in group.inputs), INPUTS_COMPARED)
    targets = [bench.target(arguments, label) for label, arguments in inputs]
    wrongs = [w for w in bench.exercise.known_wrong if w.mistake == mistake and not w.convention]
    behaviours = []
    for wrong in wrongs:
        trials = []
        for target in targets:
            trials.append(bench.known_trial(wrong, target))
            if trials[-1].hung:
                break
        if not any(trial.hung for trial in trials) and not all(trial.passed for trial in trials):
            behaviours.append(sorted(trials, key=lambda trial: trial.passed))
    grafts = (graft for wrong in wrongs for graft in _grafts(reference, wrong.source, right))
    planted = []
    for source in chain(grafts, (edit.source for edit in slips(Code(right)))):
        if CLOCK.now() > ends or not behaviours:
            break
        with suppress(Halt):
            solution = bench.load(source)
            if any(
                all(bench.run(known.target, solution, CALL_S).alike(known) for known in trials)
                for trials in behaviours
            ):
                planted.append(source)
    return planted


def _grafts(reference: str, wrong: str, right: str) -> Iterator[str]:
    """`right` with the one line changed that `wrong` changes in the reference, if it has it."""
    before, after = reference.splitlines(), wrong.splitlines()
    for _, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if end - start == 1 == new_end - new_start:
            old, new = before[start].strip(), after[new_start].strip()
            if old != new and right.count(old) == 1:
                yield right.replace(old, new)
