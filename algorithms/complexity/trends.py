"""Setting a formula in several sizes against what was measured on each shape."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from operator import eq
from typing import NamedTuple

from algorithms.complexity import formula
from algorithms.complexity.classes import read_claim
from algorithms.complexity.formula import LINEAR, Formula, Rate, Rates

# Letters beyond these are read as n, which keeps the readings few.
MOST_FREE_LETTERS = 4
MOST_TERMS = 2
# What one size may contribute to a term: its power, its log, and how that is written.
FACTORS: list[tuple[float, int, str]] = [(0, 0, ""), (1, 0, "{}"), (0, 1, ""), (1, 1, "{}")]
FACTORS += [(2, 0, "{}^2"), (2, 1, "{}^2"), (3, 0, "{}^3"), (0.5, 0, "sqrt {}")]
# What a letter may stand for, beside one of the problem's sizes.
_WHOLE, _LARGEST, _FIXED = "the whole input", "the largest size", "a constant"


@dataclass(frozen=True)
class Trend:
    """The classes, in the shape's own n, of the problem's sizes and of one cost."""

    shape: str
    cost: str
    # Empty for a problem with one size.
    sizes: dict[str, str]
    whole_input: str = "O(n)"


class Comparison(NamedTuple):
    # Above 0 when the cost outgrows the formula, 0 when they agree, below 0 when it stays under.
    order: int
    # Where the cost outgrows the formula, or else where it is highest.
    trend: Trend
    n_is_whole_input: bool = False


@cache
def rate_of(growth: str) -> Rate:
    return formula.rate(read_claim(growth))


def compare(trends: Sequence[Trend], claim: str, ignoring_logs: bool = False) -> Comparison:
    """Judge the claim by the kindest reading of its letters."""
    claimed = read_claim(claim)
    worst_first = sorted(trends, key=lambda trend: rate_of(trend.cost), reverse=True)
    found = []
    for reading in _readings(claimed, trends[0]):
        rates = [formula.rate_at(claimed, _rates(trend, reading)) for trend in worst_first]
        orders = [
            _order(rate_of(trend.cost), rate, ignoring_logs)
            for trend, rate in zip(worst_first, rates, strict=True)
        ]
        whole = _WHOLE in reading.values()
        if 1 in orders:
            found.append(Comparison(1, worst_first[orders.index(1)], whole))
        else:
            # A claim is about the worst case, so it need only be reached where it is highest.
            found.append(Comparison(orders[rates.index(max(rates))], worst_first[0], whole))
    return min(found, key=lambda comparison: (0, -1, 1).index(comparison.order))


def explain(trends: Sequence[Trend], likely: str | None) -> str:
    """Return the simplest formula in the problem's sizes that fits, or "" if none does."""
    names = list(trends[0].sizes)
    # Where the sizes grow alike, the slowest shape is the one that counts.
    costs: dict[tuple[Rate, ...], Rate] = {}
    for trend in trends:
        rates = tuple(map(rate_of, trend.sizes.values()))
        costs[rates] = max(costs.get(rates, Rate()), rate_of(trend.cost))
    if likely and _fits(read_claim(likely), names, costs):
        return likely
    if not names or any(cost.doubling or cost.factorial for cost in costs.values()):
        return ""
    terms = [term for term in _terms(names, list(costs)) if max(term.rates) <= max(costs.values())]
    terms = [term for term in terms if any(map(eq, term.rates, costs.values(), strict=True))]
    ranked = []
    for count in range(1, MOST_TERMS + 1):
        for chosen in combinations(terms, count):
            highest = map(max, zip(*(term.rates for term in chosen), strict=True))
            pairs = list(zip(highest, costs.values(), strict=True))
            if all(rate >= cost for rate, cost in pairs):
                slack = sum(a.power - b.power + (a.log - b.log) / 8 for a, b in pairs)
                ranked.append((slack, sum(term.length for term in chosen), chosen))
    if not ranked:
        return ""
    chosen = min(ranked, key=lambda entry: entry[:2])[2]
    return f"O({' + '.join(term.text for term in chosen)})"


def _readings(claimed: Formula, trend: Trend) -> Iterator[dict[str, str]]:
    """What each letter may stand for, the plainest reading first."""
    known = [name.lower() for name in trend.sizes] or ["n"]
    letters = sorted(formula.variables(claimed))
    free = [letter for letter in letters if letter not in known][:MOST_FREE_LETTERS]
    plain = {letter: letter if letter in known else _LARGEST for letter in letters}
    for meanings in product([_LARGEST, *known, _FIXED], repeat=len(free)):
        yield plain | dict(zip(free, meanings, strict=True))
    if {"m", "n"} <= set(known):  # people differ on which is the rows
        yield plain | {"m": "n", "n": "m"}
    if letters == ["n"] and len(known) > 1:
        yield from ({"n": _LARGEST}, {"n": _WHOLE})


def _rates(trend: Trend, reading: dict[str, str]) -> Rates:
    rates = {name.lower(): rate_of(size) for name, size in trend.sizes.items()} or {"n": LINEAR}
    rates |= {_LARGEST: max(rates.values()), _WHOLE: rate_of(trend.whole_input), _FIXED: Rate()}
    return {letter: rates[meaning] for letter, meaning in reading.items()}


def _order(cost: Rate, claimed: Rate, ignoring_logs: bool = False) -> int:
    """Compare only as finely as measuring can tell classes apart."""
    if claimed.factorial or claimed.doubling:
        if cost.factorial:
            return 0 if claimed.factorial else 1
        return 0 if cost.doubling and claimed.doubling else -1
    if cost.factorial or cost.doubling or cost.power != claimed.power:
        return 1 if cost > claimed else -1
    if ignoring_logs or cost.power not in (0, 1, 2):
        return 0
    if cost.log:
        return 0 if claimed.log > 0 or claimed.log_log > 0 else 1
    return -1 if claimed.log > 0 else 0


def _fits(likely: Formula, names: list[str], costs: dict[tuple[Rate, ...], Rate]) -> bool:
    letters = [name.lower() for name in names]
    if not formula.variables(likely) <= set(letters):
        return False
    return not any(
        _order(cost, formula.rate_at(likely, dict(zip(letters, rates, strict=True))))
        for rates, cost in costs.items()
    )


class _Term(NamedTuple):
    text: str
    length: float
    # Its growth on each kind of shape, as measuring would name it.
    rates: list[Rate]


def _terms(names: list[str], shapes: list[tuple[Rate, ...]]) -> Iterator[_Term]:
    for backwards in product(FACTORS, repeat=len(names)):
        factors = backwards[::-1]  # so that the first size's terms come first
        if sum(log for _, log, _ in factors) > 1:
            continue
        named = list(zip(names, factors, strict=True))
        powers = "*".join(form.format(name) for name, (_, _, form) in named if form)
        logs = [f"log {name}" for name, (_, log, _) in named if log]
        length = sum(1.5 if power == 0.5 else power + 1.1 * log for power, log, _ in factors)
        rates = []
        for sizes in shapes:
            parts = list(zip(sizes, factors, strict=True))
            power = sum(size.power * factor[0] for size, factor in parts)
            log = any(size.log * factor[0] or size.power * factor[1] for size, factor in parts)
            rates.append(Rate(power=power, log=log and power in (0, 1, 2)))
        yield _Term(" ".join(filter(None, [powers, *logs])) or "1", length, rates)
    for (i, first), (j, second) in combinations(enumerate(names), 2):
        yield _Term(f"min({first}, {second})", 1.8, [min(sizes[i], sizes[j]) for sizes in shapes])
