"""Turning the counts on every shape into one measurement, with its notes."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from algorithms.complexity.fit import CLASSES
from algorithms.complexity.ladder import ENOUGH_SIZE, Ladder, Space
from algorithms.complexity.measurement import Curve, Measurement
from algorithms.complexity.memory import Holder
from algorithms.complexity.trends import Trend, explain
from algorithms.problem import Problem

QUOTED_WIDTH = 60


@dataclass
class GrowthEvidence:
    problem: Problem
    source: str
    ladders: list[Ladder]
    # The line of each site.
    lines: list[int] = field(default_factory=list)
    # A class that the clock showed, which counting had missed.
    by_time: tuple[str, Curve] | None = None
    timing_a_suspect: bool = False
    depends_on_values: bool = False


def worst_first(ladders: list[Ladder]) -> list[Ladder]:
    def badness(ladder: Ladder) -> tuple[int, float]:
        growth = ladder.time()
        totals = [count.total for count in ladder.counts if count.n <= ENOUGH_SIZE]
        return CLASSES.index(ladder.per_call(growth)) if growth else -1, max(totals, default=0)

    return sorted(ladders, key=badness, reverse=True)


def conclude(evidence: GrowthEvidence) -> Measurement:
    problem, ladders = evidence.problem, worst_first(evidence.ladders)
    found = _time(evidence, ladders)
    found = replace(
        found,
        meanings={name: size.meaning for name, size in problem.sizes.items()},
        per_call=problem.cases.has_calls,
        fixed_width=any(size.fixed_width for size in problem.sizes.values()),
    )
    if found.basis == "counted steps":
        found = replace(found, note=" ".join(_notes(evidence, found, ladders)))
    return _with_space(found, evidence)


def _time(evidence: GrowthEvidence, ladders: list[Ladder]) -> Measurement:
    trends: tuple[Trend, ...]
    if evidence.by_time:
        total, curve = evidence.by_time
        ladder = next(ladder for ladder in ladders if ladder.shape == curve.shape)
        trends = (ladder.trend(ladder.per_call(total)),) if ladder.counts else ()
        growth = trends[0].cost if trends else total
        return Measurement(growth, curve.shape, "CPU time", (curve,), trends=trends)
    unit = "steps a call" if evidence.problem.cases.has_calls else "steps"
    curves = tuple(
        Curve(ladder.shape, unit, tuple((c.n, round(c.total / c.calls, 3)) for c in ladder.counts))
        for ladder in ladders
        if ladder.counts
    )
    trends = tuple(ladder.trend(ladder.per_call(t)) for ladder in ladders if (t := ladder.time()))
    if not trends:
        return Measurement(None, curves=curves, note=_why_not(ladders[0]))
    unsettled = len(trends) < len(ladders) or not all(ladder.finished for ladder in ladders)
    return Measurement(
        trends[0].cost,
        trends[0].shape,
        "counted steps",
        curves,
        formula=_formula(trends, evidence.problem.exercise.best),
        trends=trends,
        partial=(unsettled or evidence.timing_a_suspect) and not ladders[0].is_explosive,
    )


def _with_space(found: Measurement, evidence: GrowthEvidence) -> Measurement:
    spaces = [
        (ladder, space)
        for ladder in evidence.ladders
        if ladder.time() and (space := ladder.space())
    ]
    if not spaces:
        return found
    spaces.sort(key=lambda pair: (CLASSES.index(pair[1].growth), pair[1].peak.items), reverse=True)
    trends = tuple(ladder.trend(space.growth) for ladder, space in spaces)
    best = evidence.problem.exercise.best_space
    found = replace(
        found, space=trends[0].cost, space_trends=trends, space_formula=_formula(trends, best)
    )
    if found.space == "O(1)":
        return found
    return replace(found, space_note=_held_by(spaces[0][1], evidence.source))


def _formula(trends: tuple[Trend, ...], likely: str | None) -> str:
    return explain(trends, likely) if len(trends[0].sizes) > 1 else ""


def _notes(evidence: GrowthEvidence, found: Measurement, ladders: list[Ladder]) -> Iterator[str]:
    worst = ladders[0]
    if (against := found.against_time(evidence.problem.exercise.best)) and against.order > 0:
        leader = next(each for each in ladders if each.shape == against.trend.shape).leader()
        assert leader
        yield f"The cost comes from {_quoted(evidence.lines[leader[1]], evidence.source)}"
    if worst.time() in ("O(n)", "O(n^2)") and worst.counts[-1].sorted_in_order:
        yield (
            "It sorts items that are nearly in order already, which Python does in linear"
            " time; sorting in general takes n log n."
        )
    if evidence.depends_on_values:
        yield "Its cost also grows with the values themselves, not only their number."
    if worst.stopped_by:
        yield f"Beyond n = {worst.counts[-1].n} it stopped with {worst.stopped_by}."
    if found.partial:
        yield "Not every kind of input could be measured, so a slower one may exist."


def _held_by(space: Space, source: str) -> str:
    place = space.peak.place
    match space.holder:
        case Holder.CALLS:
            return "The memory goes to recursion: each call waits for the next."
        case Holder.VARIABLE:
            return f"Most of the memory is in `{place}`."
        case Holder.BUILT_IN:
            return f"A built-in borrows the memory, on {_quoted(int(place), source)}"
        case Holder.TEMPORARY:
            return f"The memory is taken on {_quoted(int(place), source)}"


def _quoted(line: int, source: str) -> str:
    code = source.split("\n")[line - 1].strip()
    return f"line {line}: {code if len(code) <= QUOTED_WIDTH else code[: QUOTED_WIDTH - 1] + '…'}"


def _why_not(ladder: Ladder) -> str:
    if ladder.stopped_by:
        return f"On {ladder.shape} it stopped with {ladder.stopped_by}."
    if ladder.counts and ladder.counts[-1].total == 1:
        return "Its work happens where steps cannot be counted."
    return "It ran too slowly to be tried on enough sizes."
