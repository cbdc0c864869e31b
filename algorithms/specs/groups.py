"""The inputs that decide a verdict, and the survey that explains a failure."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random

from algorithms.problem import Problem
from algorithms.specs.cases import Cases, length
from algorithms.specs.kind import Arguments, Style, Trait
from drills.core.arguments import parse_arguments
from drills.core.errors import Refused

Group = Iterable[tuple[str, Arguments]]
MOST_ITEMS = 200
MOST_TINY = 400
LONG = "a long input"
LARGE = "large values"
EXTREME = "an input at the statement's limits"
REPLAYED = "an input that caught you before"
# Each kind slides a window of values inside its own bounds, so this reaches their very ends.
FAR = 10**18


def groups(problem: Problem, seed: int, replays: Sequence[str]) -> list[Group]:
    """Cheap inputs first. Most are the same for every seed, so that luck decides little."""
    cases, fixed, fresh = problem.cases, Random(0), Random(f"seed {seed}")
    return [
        [*cases.named.items(), *_replayed(problem, replays)],
        (("a tiny input", arguments) for arguments in _tiny(cases)),
        _drawn("a small input", cases, fixed, _small(fixed, 300)),
        _drawn("a fresh input", cases, fresh, _small(fresh, 60)),
        _long(problem, fixed),
        _drawn(LARGE, cases, fixed, _large()),
        ((EXTREME, arguments) for arguments in cases.extremes(MOST_ITEMS)),
    ]


def survey(cases: Cases) -> Iterator[Arguments]:
    """Small inputs: a third ordinary, and the rest each spared a random choice of traits."""
    rng = Random(1)
    for turn in range(330):
        ordinary = turn % 3 == 0
        avoid = frozenset(trait for trait in Trait if ordinary or rng.random() < 0.55)
        size = rng.choice((2, 3, 3, 4, 5, 6, 7))
        width = size * rng.choice((3, 6) if ordinary else (1, 2, 3)) + 2
        low = int(Trait.ZERO in avoid) if Trait.NEGATIVE in avoid else -width // 2
        if arguments := cases.draw(rng, Style(size, low, low + width, avoid)):
            yield arguments


def _replayed(problem: Problem, replays: Sequence[str]) -> Iterator[tuple[str, Arguments]]:
    for text in replays:
        with suppress(Refused):
            arguments = parse_arguments(text, problem.exercise.parameters)
            if _fits(problem.cases, arguments):
                yield REPLAYED, arguments


def _fits(cases: Cases, arguments: Arguments) -> bool:
    return length(arguments) <= MOST_ITEMS and not cases.fault(arguments)


def _tiny(cases: Cases) -> list[Arguments]:
    every = list(islice(cases.tiny(), 20 * MOST_TINY))
    if len(every) > MOST_TINY:
        every = every[:40] + Random(0).sample(every[40:], MOST_TINY - 40)
    return sorted(every, key=length)


def _drawn(label: str, cases: Cases, rng: Random, styles: Iterable[Style]) -> Group:
    for style in styles:
        if arguments := cases.draw(rng, style):
            yield label, arguments


def _small(rng: Random, count: int) -> Iterator[Style]:
    for _ in range(count):
        size = rng.choice((1, 3, 3, 4, 4, 5, 6, 6, 7, 8, 9, 10, 12, 16))
        width = rng.choice((2, 4, size + 2, 2 * size, 3 * size, 5 * size))
        low = rng.choice((0, 1, -width // 2, -width // 2, -width - 2))
        yield Style(size, low, low + width)


def _long(problem: Problem, rng: Random) -> Group:
    """Sizes at most double, so that one call's time foretells the next."""
    for size, widths in ((24, (2, 12, 30, 60, 120)), (33, (8, 90)), (64, (40, 300)), (101, (500,))):
        styles = (Style(size, -width // 2, width // 2) for width in widths)
        yield from _drawn(LONG, problem.cases, rng, styles)
    styles = (Style(MOST_ITEMS, -width, width) for width in (3, 600))
    yield from _drawn(LONG, problem.cases, rng, styles)
    for phrase, build in problem.shapes.items():
        if _fits(problem.cases, arguments := build(MOST_ITEMS)):
            yield phrase, arguments


def _large() -> Iterator[Style]:
    for low in (90, 250, -300, 990, -1010, 9990, FAR, -FAR):
        yield from (Style(size, low, low + 20) for size in (1, 3, 6))
    yield from (Style(size, -1500, 1500) for size in (4, 8, 12))
    # Many values at one bound add up to the largest totals, which a guessed limit falls short of.
    for size, width in ((40, 99), (100, 3)):
        yield from (Style(size, low, low + width) for low in (FAR, -FAR))
    yield from (Style(size, -FAR, FAR) for size in (2, 4))
