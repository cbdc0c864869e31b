"""Big-O algebra: sums of products, with constants and smaller terms dropped."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

MOST_TERMS = 24
HIGHEST_POWER = 4


class Rate(NamedTuple):
    """The exponents in (n!)^a (2^n)^b n^c (log n)^d (log log n)^e. Tuples order as growth does."""

    factorial: float = 0
    doubling: float = 0
    power: float = 0
    log: float = 0
    log_log: float = 0


# How fast each variable grows.
Rates = Mapping[str, Rate]
LINEAR = Rate(power=1)


@dataclass(frozen=True)
class Factor:
    text: str
    # Its growth when every variable is n, and when they grow at rates of their own.
    rate: Rate
    rate_at: Callable[[Rates], Rate] = field(compare=False)
    variables: frozenset[str]


# A product of factors, each to a power. The empty product is a constant.
Term = frozenset[tuple[Factor, float]]
Formula = frozenset[Term]
CONSTANT: Formula = frozenset({frozenset()})


def variable(name: str) -> Formula:
    return _alone(name, lambda rates: rates[name], frozenset({name}))


def add(*formulas: Formula) -> Formula:
    terms = frozenset().union(*formulas)
    if len(terms) > MOST_TERMS:
        raise ValueError("it has too many terms")
    return frozenset(a for a in terms if not any(_outgrows(b, a) for b in terms))


def least(*formulas: Formula) -> Formula:
    names = frozenset().union(*map(variables, formulas))
    if len(names) < 2 or CONSTANT in formulas:
        return min(formulas, key=rate)
    parts = ", ".join(sorted(set(map(spell, formulas)), key=_n_first))
    return _alone(f"min({parts})", lambda rates: min(rate_at(f, rates) for f in formulas), names)


def multiply(left: Formula, right: Formula) -> Formula:
    if CONSTANT in (left, right):
        return right if left == CONSTANT else left
    powers: dict[Factor, float] = {}
    for factor, exponent in (*_as_term(left), *_as_term(right)):
        powers[factor] = round(powers.get(factor, 0) + exponent, 6)
    return frozenset({frozenset(item for item in powers.items() if item[1])})


def power(base: Formula, exponent: float) -> Formula:
    if exponent in (0, 1):
        return base if exponent else CONSTANT
    return frozenset({frozenset((f, round(e * exponent, 6)) for f, e in _as_term(base))})


def logarithm(inner: Formula) -> Formula:
    if inner == CONSTANT:
        return CONSTANT
    names, growth = variables(inner), rate(inner)
    size = add(*map(variable, names))
    if growth.factorial:
        return multiply(size, logarithm(size))
    if growth.doubling:
        return size
    inside = spell(inner) if spell(inner).startswith("min(") else spell(size)
    text = f"log {inside}" if len(names) == 1 else f"log({inside})"
    text = text if growth.power else f"log {text}"
    return _alone(text, lambda rates: _log_of(rate_at(inner, rates)), names)


def exponential(base: Formula | float, exponent: Formula) -> Formula:
    if base == CONSTANT or (isinstance(base, float) and base <= 1):
        return CONSTANT

    def growth(rates: Rates) -> Rate:
        steps = rate_at(exponent, rates)
        if isinstance(base, float) or rate_at(base, rates) == Rate():
            doubling = math.log2(base) if isinstance(base, float) else 1
            return Rate(doubling=doubling) if steps.power else LINEAR if steps.log else Rate()
        # A fixed power that is not given could be any power.
        return Rate(factorial=1, doubling=1) if steps != Rate() else Rate(power=HIGHEST_POWER)

    if isinstance(base, float):
        return _alone(f"{base:g}^{_argument(exponent)}", growth, variables(exponent))
    names = variables(base) | variables(exponent)
    return _alone(f"{_argument(base)}^{_argument(exponent)}", growth, names)


def factorial(inner: Formula) -> Formula:
    if inner == CONSTANT:
        return CONSTANT

    def growth(rates: Rates) -> Rate:
        return Rate(factorial=float(rate_at(inner, rates) != Rate()))

    return _alone(f"{_argument(inner)}!", growth, variables(inner))


def rate(formula: Formula) -> Rate:
    """How it grows when every variable is n."""
    return max(_rate(term) for term in formula)


def rate_at(formula: Formula, rates: Rates) -> Rate:
    return max(product((f.rate_at(rates), exponent) for f, exponent in term) for term in formula)


def product(powers: Iterable[tuple[Rate, float]]) -> Rate:
    scaled = [[part * exponent for part in growth] for growth, exponent in powers]
    return Rate(*(round(sum(parts), 6) for parts in zip(*scaled, strict=True)))


def variables(formula: Formula) -> frozenset[str]:
    return frozenset(name for term in formula for factor, _ in term for name in factor.variables)


def spell(formula: Formula) -> str:
    terms = sorted(formula, key=lambda term: _n_first(_spell_term(term)))
    return " + ".join(map(_spell_term, sorted(terms, key=_rate, reverse=True)))


def _alone(text: str, growth: Callable[[Rates], Rate], names: frozenset[str]) -> Formula:
    factor = Factor(text, growth(dict.fromkeys(names, LINEAR)), growth, names)
    return frozenset({frozenset({(factor, 1.0)})})


def _log_of(growth: Rate) -> Rate:
    return Rate(log=1) if growth.power > 0 else Rate(log_log=1) if growth.log > 0 else Rate()


def _as_term(formula: Formula) -> Term:
    """Keep a sum in brackets, so that (n + q) log n is spelled as it was typed."""
    if len(formula) == 1:
        return next(iter(formula))
    text = f"({spell(formula)})"
    return _as_term(_alone(text, lambda rates: rate_at(formula, rates), variables(formula)))


def _argument(formula: Formula) -> str:
    """Spell what stands in an exponent or before a factorial."""
    if rate(formula).factorial or rate(formula).doubling:
        raise ValueError("an exponential cannot stand in an exponent or a factorial")
    text = spell(formula)
    return text if text.isalpha() else f"({text})"


def _rate(factors: Iterable[tuple[Factor, float]]) -> Rate:
    return product((factor.rate, exponent) for factor, exponent in factors)


def _outgrows(a: Term, b: Term) -> bool:
    """Whether `a` grows at least as fast as `b` in each variable, and faster in one."""
    pairs = [
        [_rate(item for item in term if name in item[0].variables) for term in (a, b)]
        for name in variables(frozenset({a, b}))
    ]
    return all(x >= y for x, y in pairs) and any(x > y for x, y in pairs)


def _n_first(text: str) -> tuple[bool, str]:
    return not text.startswith("n"), text


def _spell_term(term: Term) -> str:
    def place(item: tuple[Factor, float]) -> tuple[object, ...]:
        factor, exponent = item
        return factor.rate[::-1][:2], factor.rate[:2], exponent == 0.5, _n_first(factor.text)

    above = [_spell_power(f, e) for f, e in sorted(term, key=place) if e > 0] or ["1"]
    below = [_spell_power(f, -e) for f, e in sorted(term, key=place) if e < 0]
    joined = "".join((" " if part.startswith(("log", "sqrt")) else "*") + part for part in above)
    return " / ".join([joined[1:], *below])


def _spell_power(factor: Factor, exponent: float) -> str:
    text = factor.text
    if exponent == 1:
        return text
    if text.isalpha() and exponent in (0.5, 1.5):
        return f"sqrt {text}" if exponent == 0.5 else f"{text} sqrt {text}"
    if factor.rate.log:
        return f"log^{exponent:g} {text.removeprefix('log').strip()}"
    return f"{text}^{exponent:g}" if factor.rate.power else f"({text})^{exponent:g}"
