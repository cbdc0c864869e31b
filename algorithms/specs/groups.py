"""The inputs that decide a verdict, and the survey that explains a failure."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from random import Random

from algorithms.specs.cases import Cases
from algorithms.specs.kind import FAR, Style, Trait
from drills.core.spec import Arguments
from drills.core.trial import Group

Inputs = Iterable[tuple[str, Arguments]]
Shapes = Mapping[str, Callable[[int], Arguments]]
MOST_ITEMS = 200
# An input with no more items than this is short: any right solution is quick on it.
SHORT = 16
MOST_TINY = 400
LONG = "a long input"
LARGE = "large values"
EXTREME = "an input at the statement's limits"


def groups(cases: Cases, shapes: Shapes, seed: int, replays: Inputs = ()) -> list[Group]:
    """Cheap inputs first. Most are the same for every seed, so that luck decides little."""
    fixed, fresh = Random(0), Random(f"seed {seed}")
    # Each script makes many calls.
    count = 120 if cases.has_calls else 300
    few = list(cases.extremes(2))
    replayed = (each for each in replays if _fits(cases, each[1]))
    return [
        Group([*cases.named.items(), *replayed], varies=True),
        Group(_tiny(cases), fewest=30),
        Group(_drawn("a small input", cases, fixed, _small(cases, fixed, count)), fewest=20),
        Group(_drawn("a fresh input", cases, fresh, _small(cases, fresh, 60)), 5, varies=True),
        Group(_long(cases, shapes, Random(2)), fewest=12),
        Group(_drawn(LARGE, cases, Random(3), _large(cases)), fewest=16),
        Group(_extreme(cases, few), fewest=len(few) + 6),
    ]


def survey(cases: Cases) -> Iterator[Arguments]:
    """Small inputs: a third ordinary, and the rest each spared a random choice of traits."""
    rng = Random(1)
    for turn in range(330):
        ordinary = turn % 3 == 0
        avoid = frozenset(trait for trait in Trait if ordinary or rng.random() < 0.55)
        size = min(rng.choice((2, 3, 3, 4, 5, 6, 7)), cases.usual_size // 2 + 1)
        width = size * rng.choice((3, 6) if ordinary else (1, 2, 3)) + 2
        low = int(Trait.ZERO in avoid) if Trait.NEGATIVE in avoid else -width // 2
        if arguments := cases.draw(rng, Style(size, low, low + width, avoid)):
            yield arguments


def sample(cases: Cases, seed: int) -> Iterator[Arguments]:
    """Inputs of every size, drawn apart from the graded ones."""
    rng = Random(f"sample {seed}")
    for _ in range(1000):
        sizes = rng.randint(1, MOST_ITEMS), rng.randint(1, 30)
        far = rng.choice((0, 0, rng.randint(-2000, 2000), FAR, -FAR))
        wide = (
            Style(size, far - (width := rng.choice((2, 20, 999))), far + width) for size in sizes
        )
        styles = chain(_small(cases, rng, 18), wide)
        yield from (arguments for _, arguments in _drawn("", cases, rng, styles))


def _fits(cases: Cases, arguments: Arguments) -> bool:
    return not cases.fault(arguments) and cases.size(arguments) <= 20 * MOST_ITEMS


def _tiny(cases: Cases) -> Inputs:
    every = list(islice(cases.tiny(), 20 * MOST_TINY))
    if len(every) > MOST_TINY:
        every = every[:40] + Random(0).sample(every[40:], MOST_TINY - 40)
    yield from (("a tiny input", arguments) for arguments in sorted(every, key=cases.size))


def _drawn(label: str, cases: Cases, rng: Random, styles: Iterable[Style]) -> Inputs:
    for style in styles:
        if arguments := cases.draw(rng, style):
            yield label, arguments


def _small(cases: Cases, rng: Random, count: int) -> Iterator[Style]:
    for _ in range(count):
        size = min(rng.choice((1, 3, 3, 4, 4, 5, 6, 6, 7, 8, 9, 10, 12, SHORT)), cases.usual_size)
        width = rng.choice((2, 4, size + 2, 2 * size, 3 * size, 5 * size))
        low = rng.choice((0, 1, -width // 2, -width // 2, -width - 2))
        yield Style(size, low, low + width)


def _long(cases: Cases, shapes: Shapes, rng: Random) -> Inputs:
    """Each size comes up early, so that slow code meets them all."""
    sizes = (24, 24, 33, 64, 101, MOST_ITEMS, 24, 24, 24, 33, 64, MOST_ITEMS)
    widths = (2, 60, 90, 40, 500, 1200, 12, 30, 120, 8, 300, 6)
    styles = (Style(n, -width // 2, width // 2) for n, width in zip(sizes, widths, strict=True))
    yield from _drawn(LONG, cases, rng, styles)
    for phrase, build in shapes.items():
        arguments = build(MOST_ITEMS)
        if not cases.fault(arguments) and cases.size(arguments) <= MOST_ITEMS:
            yield phrase, arguments


def _large(cases: Cases) -> Iterator[Style]:
    for size in (3, 1, 6):
        yield from (Style(size, low, low + 20) for low in (90, 250, -300, 990, -1010, 9990))
        yield from (Style(size, low, low + 20) for low in (FAR, -FAR))
    yield from (Style(size, -1500, 1500) for size in (4, 8, 12) if size <= cases.usual_size)
    yield from (Style(size, -FAR, FAR) for size in (2, 4))
    # Many values at one bound add up to the largest totals, which a guessed limit falls short of.
    for size, width in ((40, 99), (100, 3)):
        yield from (Style(size, low, low + width) for low in (FAR, -FAR))


def _extreme(cases: Cases, few: list[Arguments]) -> Inputs:
    """The bounds on a few items come first, as even code that walks the number line takes those."""
    every = chain(sorted(few, key=cases.size), cases.limits, cases.extremes(MOST_ITEMS))
    yield from ((EXTREME, each) for each in {repr(each): each for each in every}.values())
