"""From failed trials to named mistakes, and to one small input that shows the first."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from drills.arrays.evidence import Clue, DrillEvidence, NoAnswer, OutOfTime
from drills.arrays.inputs import LONG
from drills.arrays.lookalikes import Lookalikes
from drills.arrays.probes import general
from drills.arrays.probes.precedence import (
    BATCH_ONLY,
    BREAKAGES,
    EDGE_ORDER,
    EDGES,
    FORMULAS,
    MIMICS,
    MISSING_ERROR,
    MUTATES,
    RANKED,
    SHAPES,
    VECTOR_ONLY,
    Probe,
)
from drills.arrays.reshape import as_vector, simpler
from drills.arrays.trial import DrillTrial
from drills.core.shrink import shrink
from drills.core.spec import Arguments

MOST_FINDINGS = 3
SHRINK_TRIES, SHRINK_TRIES_NESTED = 60, 300


def diagnose(evidence: DrillEvidence) -> tuple[list[Clue], DrillTrial]:
    """Return the mistakes, the one to fix first leading, and a small trial that shows it."""
    failures = [trial for trial in evidence.trials if not trial.passed]
    if failures[0].hung:
        return [], failures[0]
    # A wrong result on a small input says more than a hang on a later one.
    failures = [trial for trial in failures if not trial.hung]
    evidence.trials = [trial for trial in evidence.trials if not trial.hung]
    clues: dict[str, Clue] = {}
    example = next(iter(_gross(evidence)), failures[0])
    is_formula = (
        all(trial.target.is_formula for trial in evidence.trials) and evidence.drill.is_formula
    )
    with contextlib.suppress(OutOfTime):
        for clue in _clues(evidence) if is_formula else general.clues(evidence):
            clues.setdefault(clue.code, clue)
    with contextlib.suppress(OutOfTime, NoAnswer):
        lead = next(iter(clues.values()), Clue("", lambda trial: not trial.right))
        if not is_formula:
            failures.sort(key=lambda trial: len(trial.target.text))
        # Plain failures first: a result that is visibly wrong teaches more than a seventh digit.
        failures.sort(key=lambda t: (not t.far, not t.target.ordinary, t.only_misshapen))
        example = next(filter(lead.shows, failures), example)
        if not evidence.bench.hurried:
            example = _shrunk(evidence, example, lead)
    return list(clues.values())[:MOST_FINDINGS], example


def _gross(evidence: DrillEvidence) -> list[DrillTrial]:
    return [trial for trial in evidence.ordinary if trial.far]


def _clues(evidence: DrillEvidence) -> Iterator[Clue]:
    wrong = [trial for trial in evidence.trials if not trial.right]
    lookalikes = Lookalikes(evidence)
    twin = lookalikes.twin()
    if twin:
        yield _mutation() if twin.code == MUTATES else twin
    edges = [_mutation()] if any(trial.changed for trial in evidence.trials) else []
    # Code that crashes on every input has not yet reached the question of what to refuse.
    if any(map(_unrefused, wrong)) and not all(trial.error for trial in evidence.trials):
        edges.append(Clue(MISSING_ERROR, _unrefused))
    if _gross(evidence):
        basic = [twin] if twin else _basic(evidence, lookalikes)
        yield from basic
        if basic:
            edges += _explain(evidence, [t for t in wrong if not t.target.ordinary], BREAKAGES)
        elif all(_explain(evidence, [trial], EDGES) for trial in _gross(evidence)):
            # A large enough guard spoils ordinary input too. Anything else stays unnamed.
            edges += _explain(evidence, wrong, EDGES)
    elif not twin:
        edges += _explain(evidence, wrong, EDGES)
        # The probes tell shared mistakes apart better, but know nothing of a drill's own.
        cousin = lookalikes.cousin()
        if cousin and not (edges and cousin.code in RANKED):
            yield cousin
            return
    mimicked = {code for clue in edges for code in MIMICS.get(clue.code, ())}
    for tier in EDGE_ORDER:
        yield from (clue for clue in edges if clue.code in tier - mimicked)
    yield from (clue for clue in edges if clue.code not in RANKED)


def _basic(evidence: DrillEvidence, lookalikes: Lookalikes) -> list[Clue]:
    """The faults that show on ordinary input."""
    ordinary = evidence.ordinary
    shapes = _explain(evidence, _gross(evidence), SHAPES)
    if any(clue.code == VECTOR_ONLY for clue in shapes):
        ordinary = [trial for trial in ordinary if not as_vector(evidence.drill, trial.arguments)]
    rest = [t for t in ordinary if not (t.far and any(clue.shows(t) for clue in shapes))]
    formulas = lookalikes.formula(rest) or _explain(evidence, [t for t in rest if t.far], FORMULAS)
    # A function that is wrong on every shape needs that fixed before it takes one more shape.
    return sorted(shapes + formulas, key=lambda clue: clue.code == BATCH_ONLY)


def _explain(
    evidence: DrillEvidence, trials: Sequence[DrillTrial], probes: Sequence[Probe]
) -> list[Clue]:
    clues: dict[str, Clue] = {}
    for trial in trials:
        for probe in probes:
            if code := _ask(probe, evidence, trial):
                clues.setdefault(code, _clue(evidence, probe, code))
                break
    return list(clues.values())


def _clue(evidence: DrillEvidence, probe: Probe, code: str) -> Clue:
    return Clue(code, lambda t: _ask(probe, evidence, t) == code)


def _ask(probe: Probe, evidence: DrillEvidence, trial: DrillTrial) -> str | None:
    try:
        return None if trial.right or trial.target.error else probe(evidence, trial)
    except NoAnswer:
        return None


def _mutation() -> Clue:
    return Clue(MUTATES, lambda trial: bool(trial.changed))


def _unrefused(trial: DrillTrial) -> bool:
    return bool(trial.target.error) and not trial.right


def _shrunk(evidence: DrillEvidence, example: DrillTrial, clue: Clue) -> DrillTrial:
    def looks(trial: DrillTrial) -> tuple[object, ...]:
        return trial.passed, trial.right, trial.far, trial.broken, trial.error, trial.only_misshapen

    def still_shows(arguments: Arguments) -> bool:
        try:
            trial = evidence.probe(arguments)
        except NoAnswer:
            return False
        # An ordinary input stays ordinary, or a second fault at the edges could take over.
        if example.target.ordinary and not trial.target.ordinary:
            return False
        # A result of nothing but zeros hides what the function is for.
        if example.target.cells.any() and not trial.target.cells.any():
            return False
        return looks(trial) == looks(example) and clue.shows(trial)

    drill = evidence.drill
    tries = (
        SHRINK_TRIES if drill.is_formula and example.target.label != LONG else SHRINK_TRIES_NESTED
    )
    smallest = shrink(example.arguments, lambda a: simpler(drill, a), still_shows, tries)
    if smallest is example.arguments:
        return example
    trial = evidence.probe(smallest)
    return replace(trial, target=replace(trial.target, label=example.target.label))
