"""From failed trials to named mistakes, and to one small input that shows the first."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from drills.arrays.bench import Bench, NoAnswer, OutOfTime
from drills.arrays.drill import Arguments
from drills.arrays.lookalikes import Clue, Lookalikes
from drills.arrays.probes import extremes, formula, layout, precision
from drills.arrays.reshape import as_vector, simpler
from drills.arrays.trial import Trial
from drills.core.shrink import shrink

Probe = Callable[[Bench, Trial], str | None]
MUTATES = "mutates-input"
MISSING_ERROR = "missing-error"

# Within a list, the first probe that fits a trial explains it.
SHAPES: list[Probe] = [
    layout.extra_result,
    layout.wrong_shape,
    layout.missing_keepdims,
    layout.vector_only,
    layout.batch_only,
]
FORMULAS: list[Probe] = [
    layout.wrong_total,
    layout.wrong_axis,
    formula.swapped_arguments,
    formula.extra_softmax,
    formula.missing_softmax,
    formula.wrong_setting,
    formula.wrong_index,
    precision.rounded,
    extremes.clipped_input,
    layout.one_row_only,
]
# These compare a solution with itself, so they hold beside another fault.
BREAKAGES: list[Probe] = [extremes.integer_output, extremes.no_log_guard, extremes.overflow]
EDGES: list[Probe] = [
    *BREAKAGES,
    layout.wrong_shape,
    extremes.global_max,
    precision.cancellation,
    precision.rounded,
    precision.guard_size,
    extremes.log_of_softmax,
    extremes.clipped_input,
    precision.pulled_from_the_ends,
    precision.raised_floor,
    precision.shrunken_rows,
    precision.padded_setting,
]
# What to fix first, once the formula and the shapes are right.
EDGE_ORDER = (
    {MUTATES},
    {"no-shift", "wrong-shift", "clipped-input"},
    {"no-log-guard", "cancellation"},
    {"global-max"},
    {"rounded"},
    {"log-of-softmax"},
    {"large-eps", "eps-in-denominator"},
    {"integer-output", "wrong-shape"},
    {MISSING_ERROR},
)
RANKED = {code for tier in EDGE_ORDER for code in tier}
# On some inputs, each of these looks like the mistakes listed beside it.
MIMICS = {
    "rounded": {"clipped-input", "large-eps", "eps-in-denominator", "log-of-softmax"},
    "cancellation": {"clipped-input", "large-eps", "eps-in-denominator"},
    "clipped-input": {"large-eps", "eps-in-denominator", "log-of-softmax"},
    "log-of-softmax": {"eps-in-denominator"},
    "no-log-guard": {"large-eps"},
}
MOST_FINDINGS = 3
SHRINK_TRIES = 60


def diagnose(bench: Bench) -> tuple[list[str], Trial]:
    """Return the mistake codes, the one to fix first leading, and a small trial that shows it."""
    failures = [trial for trial in bench.trials if not trial.passed]
    clues: dict[str, Clue] = {}
    example = next(iter(_gross(bench)), failures[0])
    with contextlib.suppress(OutOfTime):
        for clue in _clues(bench):
            clues.setdefault(clue.code, clue)
    with contextlib.suppress(OutOfTime, NoAnswer):
        lead = next(iter(clues.values()), Clue("", lambda trial: not trial.right))
        # Plain failures first: a result that is visibly wrong teaches more than a seventh digit.
        failures.sort(key=lambda t: (not t.far, not t.target.ordinary, t.only_misshapen))
        example = next(filter(lead.shows, failures), example)
        example = _shrunk(bench, example, lead)
    return list(clues)[:MOST_FINDINGS], example


def _gross(bench: Bench) -> list[Trial]:
    return [trial for trial in bench.ordinary if trial.far]


def _clues(bench: Bench) -> Iterator[Clue]:
    wrong = [trial for trial in bench.trials if not trial.right]
    lookalikes = Lookalikes(bench)
    twin = lookalikes.twin()
    if twin:
        yield _mutation() if twin.code == MUTATES else twin
    edges = [_mutation()] if any(trial.changed for trial in bench.trials) else []
    # Code that crashes on every input has not yet reached the question of what to refuse.
    if any(map(_unrefused, wrong)) and not all(trial.error for trial in bench.trials):
        edges.append(Clue(MISSING_ERROR, _unrefused))
    if _gross(bench):
        basic = [twin] if twin else _basic(bench, lookalikes)
        yield from basic
        if basic:
            edges += _explain(bench, [t for t in wrong if not t.target.ordinary], BREAKAGES)
        elif all(_explain(bench, [trial], EDGES) for trial in _gross(bench)):
            # A large enough guard spoils ordinary input too. Anything else stays unnamed.
            edges += _explain(bench, wrong, EDGES)
    elif not twin:
        edges += _explain(bench, wrong, EDGES)
        # The probes tell shared mistakes apart better, but know nothing of a drill's own.
        cousin = lookalikes.cousin()
        if cousin and not (edges and cousin.code in RANKED):
            yield cousin
            return
    mimicked = {code for clue in edges for code in MIMICS.get(clue.code, ())}
    for tier in EDGE_ORDER:
        yield from (clue for clue in edges if clue.code in tier - mimicked)
    yield from (clue for clue in edges if clue.code not in RANKED)


def _basic(bench: Bench, lookalikes: Lookalikes) -> list[Clue]:
    """The faults that show on ordinary input."""
    ordinary = bench.ordinary
    shapes = _explain(bench, _gross(bench), SHAPES)
    if any(clue.code == "vector-only" for clue in shapes):
        ordinary = [trial for trial in ordinary if not as_vector(bench.drill, trial.arguments)]
    rest = [t for t in ordinary if not (t.far and any(clue.shows(t) for clue in shapes))]
    formulas = lookalikes.formula(rest) or _explain(bench, [t for t in rest if t.far], FORMULAS)
    # A function that is wrong on every shape needs that fixed before it takes one more shape.
    return sorted(shapes + formulas, key=lambda clue: clue.code == "batch-only")


def _explain(bench: Bench, trials: Sequence[Trial], probes: Sequence[Probe]) -> list[Clue]:
    clues: dict[str, Clue] = {}
    for trial in trials:
        for probe in probes:
            if code := _ask(probe, bench, trial):
                clues.setdefault(code, _clue(bench, probe, code))
                break
    return list(clues.values())


def _clue(bench: Bench, probe: Probe, code: str) -> Clue:
    return Clue(code, lambda t: _ask(probe, bench, t) == code)


def _ask(probe: Probe, bench: Bench, trial: Trial) -> str | None:
    try:
        return None if trial.right or trial.target.error else probe(bench, trial)
    except NoAnswer:
        return None


def _mutation() -> Clue:
    return Clue(MUTATES, lambda trial: bool(trial.changed))


def _unrefused(trial: Trial) -> bool:
    return bool(trial.target.error) and not trial.right


def _shrunk(bench: Bench, example: Trial, clue: Clue) -> Trial:
    def looks(trial: Trial) -> tuple[object, ...]:
        return trial.passed, trial.right, trial.far, trial.broken, trial.error, trial.only_misshapen

    def still_shows(arguments: Arguments) -> bool:
        trial = bench.probe(arguments)
        # An ordinary input stays ordinary, or a second fault at the edges could take over.
        if example.target.ordinary and not trial.target.ordinary:
            return False
        # A result of nothing but zeros hides what the function is for.
        if example.target.cells.any() and not trial.target.cells.any():
            return False
        return looks(trial) == looks(example) and clue.shows(trial)

    drill = bench.drill
    smallest = shrink(example.arguments, lambda a: simpler(drill, a), still_shows, SHRINK_TRIES)
    if smallest is example.arguments:
        return example
    trial = bench.probe(smallest)
    return replace(trial, target=replace(trial.target, label=example.target.label))
