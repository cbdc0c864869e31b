"""Big-O algebra: sums of products, with constants and smaller terms dropped."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

MOST_TERMS = 24


class Rate(NamedTuple):
    """The exponents in (n!)^a (2^n)^b n^c (log n)^d (log log n)^e. Tuples order as growth does."""

    factorial: float = 0
    doubling: float = 0
    power: float = 0
    log: float = 0
    log_log: float = 0


@dataclass(frozen=True)
class Factor:
    text: str
    rate: Rate
    variables: frozenset[str]


# A product of factors, each to a power. The empty product is a constant.
Term = frozenset[tuple[Factor, float]]
Formula = frozenset[Term]
CONSTANT: Formula = frozenset({frozenset()})


def variable(name: str) -> Formula:
    return _alone(name, Rate(power=1), frozenset({name}))


def add(*formulas: Formula) -> Formula:
    terms = frozenset().union(*formulas)
    if len(terms) > MOST_TERMS:
        raise ValueError("it has too many terms")
    return frozenset(a for a in terms if not any(_outgrows(b, a) for b in terms))


def least(*formulas: Formula) -> Formula:
    names = frozenset().union(*map(_variables, formulas))
    if len(names) < 2 or CONSTANT in formulas:
        return min(formulas, key=rate)
    parts = ", ".join(sorted(set(map(spell, formulas)), key=_n_first))
    return _alone(f"min({parts})", min(map(rate, formulas)), names)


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
    names, growth = _variables(inner), rate(inner)
    size = add(*map(variable, names))
    if growth.factorial:
        return multiply(size, logarithm(size))
    if growth.doubling:
        return size
    inside = spell(inner) if spell(inner).startswith("min(") else spell(size)
    text = f"log {inside}" if len(names) == 1 else f"log({inside})"
    if growth.power:
        return _alone(text, Rate(log=1), names)
    return _alone(f"log {text}", Rate(log_log=1), names)


def exponential(base: float, exponent: Formula) -> Formula:
    if base <= 1:
        return CONSTANT
    text = f"{base:g}^{_argument(exponent)}"
    return _alone(text, Rate(doubling=math.log2(base)), _variables(exponent))


def factorial(inner: Formula) -> Formula:
    if inner == CONSTANT:
        return CONSTANT
    return _alone(f"{_argument(inner)}!", Rate(factorial=1), _variables(inner))


def rate(formula: Formula) -> Rate:
    """How it grows when every variable is n."""
    return max(_rate(term) for term in formula)


def spell(formula: Formula) -> str:
    terms = sorted(formula, key=lambda term: _n_first(_spell_term(term)))
    return " + ".join(map(_spell_term, sorted(terms, key=_rate, reverse=True)))


def _alone(text: str, growth: Rate, variables: frozenset[str]) -> Formula:
    return frozenset({frozenset({(Factor(text, growth, variables), 1.0)})})


def _as_term(formula: Formula) -> Term:
    """Keep a sum in brackets, so that (n + q) log n is spelled as it was typed."""
    if len(formula) > 1:
        formula = _alone(f"({spell(formula)})", rate(formula), _variables(formula))
    return next(iter(formula))


def _argument(formula: Formula) -> str:
    if rate(formula) != Rate(power=1):
        raise ValueError("only a plain size can stand in an exponent or a factorial")
    return _spell_term(_as_term(formula))


def _variables(formula: Formula) -> frozenset[str]:
    return frozenset(name for term in formula for factor, _ in term for name in factor.variables)


def _rate(factors: Iterable[tuple[Factor, float]]) -> Rate:
    scaled = [[part * exponent for part in factor.rate] for factor, exponent in factors]
    return Rate(*(round(sum(parts), 6) for parts in zip(*scaled, strict=True)))


def _outgrows(a: Term, b: Term) -> bool:
    """Whether `a` grows at least as fast as `b` in each variable, and faster in one."""
    pairs = [
        [_rate(item for item in term if name in item[0].variables) for term in (a, b)]
        for name in _variables(frozenset({a, b}))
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
