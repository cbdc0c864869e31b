"""Running the probes in order, and finding a small example of what they name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from algorithms.bench import LAST_START_S, SHORT, Bench, Trial
from algorithms.probes import edges, likeness, repairs, symptoms, turns
from algorithms.probes.evidence import Evidence, Suspicion, Test
from algorithms.specs.cases import length
from algorithms.specs.groups import EXTREME, LARGE, survey
from algorithms.specs.kind import Arguments, Trait
from algorithms.specs.simpler import simpler, weight
from drills.core.shrink import shrink
from drills.core.verdict import Finding

# The more a probe's answer would be a coincidence, the earlier it is asked.
PROBES: tuple[Callable[[Evidence], Suspicion | None], ...] = (
    edges.size_edge,
    likeness.input_handed_back,
    likeness.known_solution,
    symptoms.python_slip,
    edges.large_values,
    turns.returns_early,
    likeness.wrong_type,
    likeness.rounded,
    likeness.wrong_order,
    repairs.queries_interfere,
    repairs.other_key_repairs,
    repairs.sorted_input_repairs,
    edges.value_edge,
    likeness.last_missing,
    likeness.one_step_out,
    likeness.neighbouring_query,
)
SURVEY_S = 0.7
SHRINK_S = 0.25
SHORTER_SIZES = (4, 20)


@dataclass(frozen=True)
class Diagnosis:
    codes: tuple[str, ...]
    witness: Trial
    notes: tuple[str, ...] = ()
    # Replaces the usual words for the first code.
    wording: Finding | None = None


def diagnose(bench: Bench, failures: Sequence[Trial]) -> Diagnosis:
    first = failures[0]
    if first.hung and (length(first.arguments) > SHORT or first.label == LARGE):
        note = "Your code is right on small inputs, but did not finish on this bigger one."
        return Diagnosis(("too-slow",), first, (note,))
    if stale := _stale_state(bench, failures):
        return stale
    if first.label == EXTREME:
        failures = [*_shorter_extreme(bench), *failures]
    evidence = Evidence(bench, [*bench.run_all(survey(bench.cases), SURVEY_S), *failures])
    honest = None
    suspicion = next(filter(None, (probe(evidence) for probe in PROBES)), None)
    if suspicion is None:
        # A problem's own words for wrong-approach describe one known method, which this is not.
        honest = symptoms.wording("wrong-approach", "unexplained")
        suspicion = Suspicion(None if symptoms.never_answers(evidence) else honest.code)
    code, witness = suspicion.code, _witness(evidence, suspicion.shows)
    notes = symptoms.likely_cause(witness)
    if code is None:
        return Diagnosis((), witness, notes)
    if code == "empty-input":
        return Diagnosis((code,), witness, _leetcode_note(bench))
    empty_too = not evidence.ordinary_failures and any(
        Trait.EMPTY in trial.traits for trial in failures
    )
    wording = suspicion.wording or symptoms.plainer_wording(code, witness) or honest
    return Diagnosis((code, *["empty-input"] * empty_too), witness, notes, wording)


def _stale_state(bench: Bench, failures: Sequence[Trial]) -> Diagnosis | None:
    """State kept between calls spoils every other probe's evidence, so it is looked for first."""
    spread = failures[:: max(1, len(failures) // 6)]
    cured = [t for t in spread if not t.hung and repairs.passes_when_fresh(bench, t)]
    if not cured:
        return None
    cured.sort(key=lambda trial: (Trait.EMPTY in trial.traits, weight(trial.arguments)))
    earlier = [*bench.cases.named.values(), *(trial.arguments for trial in failures)]
    for second in (trial.arguments for trial in cured):
        for first in (second, *earlier[:20]):
            if bench.has_time and (trial := repairs.fails_after(bench, first, second)):
                call = f"{bench.problem.exercise.function}({', '.join(map(repr, first))})"
                note = f"This input is right in a first call, but wrong after {call}."
                return Diagnosis(("stale-state",), replace(trial, label="a second call"), (note,))
    note = "This input is right in a first call, but was wrong after many other calls."
    return Diagnosis(("stale-state",), cured[0], (note,))


def _shorter_extreme(bench: Bench) -> list[Trial]:
    """Shrinking cannot shorten a list whose total another argument has to match."""
    end = min(bench.elapsed + SHRINK_S, LAST_START_S)
    for arguments in chain.from_iterable(map(bench.cases.extremes, SHORTER_SIZES)):
        trial = bench.run_within(arguments, EXTREME, SHRINK_S) if bench.elapsed < end else None
        if trial is None or trial.failed:
            return [trial] if trial else []
    return []


def _witness(evidence: Evidence, shows: Test) -> Trial:
    """The plainest failure that shows the mistake, shrunk without gaining an edge to blame."""
    bench = evidence.bench
    failures = evidence.failures or [trial for trial in evidence.trials if trial.failed]
    failures = sorted(failures, key=lambda t: (len(t.traits & evidence.edges), weight(t.arguments)))
    best = start = next(filter(shows, failures), failures[0])
    # Shrinking a long input squeezes its values together, and it is worth that.
    barred = evidence.edges - start.traits if evidence.failures else frozenset()

    def still_shows(arguments: Arguments) -> bool:
        nonlocal best
        if bench.cases.traits(arguments) & barred:
            return False
        trial = bench.run(arguments)
        if trial.failed and trial.hung == start.hung and shows(trial):
            best = trial
        return best is trial

    seconds = min(SHRINK_S, LAST_START_S - bench.elapsed)
    shrink(start.arguments, partial(simpler, bench.cases), still_shows, 1500, seconds)
    named = best is start and start.label
    return best if named else replace(best, label="the simplest failing input found")


def _leetcode_note(bench: Bench) -> tuple[str, ...]:
    exercise = bench.problem.exercise
    if not exercise.leetcode or exercise.leetcode_tries_empty:
        return ("Only empty input fails.",)
    return ("Only empty input fails, and LeetCode would not have tried it.",)
