"""Running the probes in order, and finding a small example of what they name."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, takewhile
from pathlib import Path

from algorithms.probes import edges, leanings, likeness, mends, repairs, structures, symptoms, turns
from algorithms.probes.evidence import ProblemEvidence, Suspicion, Test
from algorithms.running import RunningBench
from algorithms.specs.groups import EXTREME, LARGE, SHORT
from algorithms.specs.kind import Trait
from algorithms.specs.simpler import weight
from algorithms.trial import ProblemTrial
from drills.core.clock import CLOCK
from drills.core.exercise import read_vocabulary
from drills.core.shrink import shrink
from drills.core.spec import Arguments
from drills.core.trial import Diagnosis
from drills.core.verdict import Finding

# The more a probe's answer would be a coincidence, the earlier it is asked.
PROBES: tuple[Callable[[ProblemEvidence], Suspicion | None], ...] = (
    edges.size_edge,
    likeness.input_handed_back,
    likeness.known_solution,
    symptoms.python_slip,
    structures.unchanged,
    edges.large_values,
    turns.returns_early,
    mends.known_remedy,
    structures.broken_links,
    structures.telling_crash,
    structures.endless_search,
    structures.off_the_grid,
    structures.shrinks_under_its_loop,
    likeness.wrong_type,
    leanings.item_for_position,
    likeness.rounded,
    likeness.wrong_order,
    repairs.queries_interfere,
    repairs.other_key_repairs,
    repairs.sorted_input_repairs,
    edges.value_edge,
    mends.wrong_at_a_tie,
    structures.nodes_lost,
    structures.levels_regrouped,
    likeness.last_missing,
    likeness.one_step_out,
    likeness.neighbouring_query,
    mends.one_slip,
    leanings.leaning,
)
VOCABULARY = Path(__file__).parents[1] / "mistakes.toml"
# Any problem's words for these are true, however they were found.
PLAIN_TO_SEE = ("empty-input", "single-element", "too-slow")
UNEXPLAINED = Suspicion(None)
TRACE_IT = (
    "No edge case or single slip accounts for this. Work the input out by hand, then trace your "
    "code on it, and find the first step where the two part."
)
SURVEY_S = 0.7
SHRINK_S = 0.25
SHORTER_SIZES = (4, 20)


def diagnose(bench: RunningBench, failures: Sequence[ProblemTrial]) -> Diagnosis[ProblemTrial]:
    first = failures[0]
    if first.ran_out and (first.size > SHORT or first.label in (LARGE, EXTREME)):
        note = "Your code is right on small inputs, but did not finish on this bigger one."
        return Diagnosis((_finding(bench, Suspicion("too-slow"), first),), first, (note,))
    if stale := _stale_state(bench, failures):
        return stale
    if first.label == EXTREME:
        failures = [*_shorter_extreme(bench), *failures]
    end = CLOCK.now() + SURVEY_S
    targets = takewhile(lambda _: CLOCK.now() < end, bench.surveyed())
    evidence = ProblemEvidence(bench, [*map(bench.again, targets), *failures])
    suspicion = next(filter(None, (probe(evidence) for probe in PROBES)), UNEXPLAINED)
    witness = _witness(evidence, suspicion.shows)
    notes = symptoms.likely_cause(witness)
    if suspicion.twin and suspicion.twin.convention:
        return Diagnosis((), witness, notes, suspicion.twin)
    if suspicion.code is None:
        return Diagnosis((), witness, notes or (TRACE_IT,) * (not witness.raised))
    findings = [_finding(bench, suspicion, witness)]
    if suspicion.code == "empty-input":
        notes = _leetcode_note(bench, witness)
    elif not evidence.ordinary_failures and any(trial.is_empty for trial in failures):
        findings.append(bench.exercise.finding("empty-input", VOCABULARY))
    return Diagnosis(tuple(findings), witness, notes)


def _finding(bench: RunningBench, suspicion: Suspicion, witness: ProblemTrial) -> Finding:
    """A problem's own words describe its known solutions, and may be untrue of any other."""
    code, twin = str(suspicion.code), suspicion.twin
    if twin and twin.title and twin.advice:
        return Finding(code, twin.title, twin.advice)
    if words := suspicion.wording or symptoms.plainer_wording(code, witness):
        return words
    first = next((wrong for wrong in bench.exercise.known_wrong if wrong.mistake == code), None)
    has_words = twin and first and (first.advice or twin.title or twin.advice)
    shared = read_vocabulary(VOCABULARY).get(code)
    if shared and not has_words and code not in PLAIN_TO_SEE:
        return shared
    return bench.exercise.finding(code, VOCABULARY)


def _stale_state(
    bench: RunningBench, failures: Sequence[ProblemTrial]
) -> Diagnosis[ProblemTrial] | None:
    """State kept between calls spoils every other probe's evidence, so it is looked for first."""
    spread = failures[:: max(1, len(failures) // 6)]
    cured = [t for t in spread if not t.hung and repairs.passes_when_fresh(bench, t)]
    if not cured:
        return None
    found = read_vocabulary(VOCABULARY)["stale-state"]
    cured.sort(key=lambda trial: (Trait.EMPTY in trial.traits, weight(trial.arguments)))
    earlier = [*bench.cases.named.values(), *(trial.arguments for trial in failures)]
    for second in (trial.arguments for trial in cured):
        for first in (second, *earlier[:20]):
            if bench.has_time and (trial := repairs.fails_after(bench, first, second)):
                call = f"{bench.exercise.function}({', '.join(map(repr, first))})"
                note = f"This input is right in a first call, but wrong after {call}."
                return Diagnosis((found,), _labelled(trial, "a second call"), (note,))
    note = "This input is right in a first call, but was wrong after many other calls."
    return Diagnosis((found,), cured[0], (note,))


def _shorter_extreme(bench: RunningBench) -> list[ProblemTrial]:
    """Shrinking cannot shorten a list whose total another argument has to match."""
    end = CLOCK.now() + SHRINK_S
    for arguments in chain.from_iterable(map(bench.cases.extremes, SHORTER_SIZES)):
        trial = bench.run(bench.target(arguments, EXTREME), limit=SHRINK_S)
        if trial.failed or CLOCK.now() > end:
            return [trial] if trial.failed and not trial.ran_out else []
    return []


def _witness(evidence: ProblemEvidence, shows: Test) -> ProblemTrial:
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
        trial = bench.probe(arguments)
        if trial.failed and trial.hung == start.hung and shows(trial):
            best = trial
        return best is trial

    if not bench.hurried:
        shrink(start.arguments, bench.cases.simpler, still_shows, 1500, SHRINK_S)
    named = best is start and start.label
    return best if named else _labelled(best, "the simplest failing input found")


def _labelled(trial: ProblemTrial, label: str) -> ProblemTrial:
    return replace(trial, target=replace(trial.target, label=label))


def _leetcode_note(bench: RunningBench, witness: ProblemTrial) -> tuple[str, ...]:
    spared = bench.cases.on_leetcode.fault(witness.arguments)
    if not spared or bench.exercise.leetcode_tries_empty:
        return ("Only empty input fails.",)
    return ("Only empty input fails, and LeetCode would not have tried it.",)
