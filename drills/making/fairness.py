"""Whether every right solution would give the reference's answer to an input."""

import math
from random import Random
from typing import Any

from drills.core.spec import Arguments, replaced
from drills.making.answers import has_infinity, same, unfit
from drills.making.family import Family
from drills.making.made import Reversal
from drills.making.oracle import QUICK_S, Oracle

NUDGE = 1e-11


def fair_answer(oracle: Oracle, family: Family, arguments: Arguments) -> list[Any]:
    """The answer in a list, which is empty if the input is not fair."""
    made, limit = oracle.made, QUICK_S * (20 if oracle.in_torch or oracle.made.has_weights else 1)
    outcome = oracle.attempt(arguments, limit)
    answer = outcome.value
    if outcome.raised or unfit(answer) or any(answer == no for no in made.non_answers):
        return []
    if math.inf in made.non_answers and has_infinity(answer):
        return []
    if made.reversal and not survives(oracle, family, arguments, answer, made.reversal):
        return []
    others = [(oracle, nudged)] if (nudged := _nudged(family, arguments)) != arguments else []
    others += [(twin, arguments) for twin in oracle.twins]
    outcomes = (other.attempt(given, 5 * limit) for other, given in others)
    return [answer] if all(not o.raised and same(o.value, answer, 3e-6) for o in outcomes) else []


def _nudged(family: Family, arguments: Arguments) -> Arguments:
    """An answer that a nudge changes rests on a tie or on rounding."""
    rng = Random(0)

    def nudge(number: float) -> float:
        return number * (1 + rng.uniform(-NUDGE, NUDGE)) if type(number) is float else number

    for place in family.free_numbers("float"):
        if not place.startswith("key of"):
            arguments = family.changed(arguments, place, nudge)
    return arguments


def survives(
    oracle: Oracle, family: Family, arguments: Arguments, answer: Any, how: Reversal
) -> bool:
    """Whether the reversed input gives the matching answer, as it does if there is only one."""
    rows = [f.sort in ("many", "str") and not family.rule(f.place, "among") for f in family.forms]
    turned = tuple(v[::-1] if is_row else v for v, is_row in zip(arguments, rows, strict=True))
    outcome = oracle.attempt(turned, 5 * QUICK_S)
    got = outcome.value
    if outcome.raised or not any(rows):
        return False
    if how == "reversed":
        return isinstance(got, list | str) and got[::-1] == answer
    if how == "same":
        return same(got, answer)
    place = rows.index(True)
    items = arguments[place]
    orders = [list(range(len(items)))[::-1]]
    if isinstance(answer, list) and "sum" in oracle.name.lower():  # a pair may lie inside another
        orders += [[*range(cut, len(items)), *range(cut)] for cut in range(1, len(items))]
    for order in orders:
        if order is not orders[0]:
            got = oracle.attempt(replaced(arguments, place, [items[at] for at in order])).value
        positions = got if isinstance(got, list) else [got]
        if not all(type(at) is int and at < len(items) for at in positions):
            return False
        mapped = sorted(order[at] if at >= 0 else at for at in positions)
        if mapped != (answer if isinstance(answer, list) else [answer]):
            return False
    return True
