"""What inputs may have in common. Each rule can be tested, brought about, and put in words."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any

from drills.making.forms import Places, frozen


@dataclass(frozen=True)
class Test:
    # Follows the name of the place. {} stands for the rule's other side.
    words: str
    holds: Callable[[Any, Any], object]
    # Takes a Random, a value that breaks the rule, and the other side. Some rules rely on luck.
    mend: Callable[[Random, Any, Any], Any] | None = None
    # Whether the other side is a place. Otherwise it is a constant.
    relates: bool = False


def _scaled_to_1(_: Random, row: Any, __: Any) -> Any:
    total = sum(map(abs, row)) or 1
    shares = [round(abs(item) / total, 3) for item in row]
    if shares:
        largest = shares.index(max(shares))
        shares[largest] = round(shares[largest] + 1 - sum(shares), 3)
    return shares


def _one_hot(rng: Random, row: Any, _: Any) -> Any:
    hot = rng.randrange(len(row))
    return [type(item)(place == hot) for place, item in enumerate(row)]


def _square(entry: Callable[[Any, int, int], Any]) -> Callable[[Random, Any, Any], Any]:
    return lambda _, m, __: [[entry(m, i, j) for j in range(len(m))] for i in range(len(m))]


def _matrix_test(words: str, entry: Callable[[Any, int, int], Any]) -> Test:
    mend = _square(entry)
    return Test(words, lambda m, _: mend(Random(0), m, None) == m, mend)


def is_number(token: Any) -> bool:
    return not isinstance(token, str) or token.lstrip("-").replace(".", "").isdigit()


def _surplus(tokens: Any) -> int:
    return sum(1 if is_number(token) else -1 for token in tokens)


def _unique(_: Random, items: Any, __: Any) -> Any:
    return list({frozen(item): item for item in items}.values())


def _all_different(items: Any, _: Any = None) -> bool:
    return len(set(map(repr, items))) == len(items)


def _below(rng: Random, value: Any, end: Any) -> Any:
    return type(value)(rng.randrange(end))


TESTS: dict[str, Test] = {
    "among": Test("is one of {}", lambda v, c: v in c, lambda r, v, c: r.choice(c)),
    "at least": Test("is at least {}", lambda v, c: v >= c, lambda r, v, c: max(-v, c)),
    "at most": Test("is at most {}", lambda v, c: v <= c, lambda r, v, c: min(-v, c)),
    "above": Test("is above {}", lambda v, c: v > c, lambda r, v, c: abs(v) or 1.0),
    "under": Test("is below {}", lambda v, c: v < c, lambda r, v, c: round(r.uniform(0, c), 2)),
    "even": Test("is even", lambda v, _: v % 2 == 0, lambda r, v, _: v + 1),
    "letters": Test("uses only the characters {}", lambda v, c: set(v) <= set(c)),
    "spaced": Test(
        "has single spaces, and none at its ends",
        lambda v, _: not re.search("^ |  | $", v),
        lambda r, v, _: re.sub(" +", " ", v).strip(" "),
    ),
    "pairs": Test(
        "has side by side only {}", lambda v, c: all(a + b in c for a, b in pairwise(v))
    ),
    "filled": Test("is not empty", lambda v, _: len(v)),
    "several": Test("has at least {} items", lambda v, c: len(v) >= c),
    "length": Test("has length {}", lambda v, c: len(v) == c),
    "even length": Test("has an even length", lambda v, _: len(v) % 2 == 0),
    "same length": Test("is as long as {}", lambda v, o: len(v) == len(o), relates=True),
    "no longer": Test("is no longer than {}", lambda v, o: len(v) <= len(o), relates=True),
    "counts": Test("is the length of {}", lambda v, o: v == len(o), lambda r, v, o: len(o), True),
    "within": Test(
        "is at most the length of {}",
        lambda v, o: v <= len(o),
        lambda r, v, o: r.randint(1, len(o)),
        True,
    ),
    "divides": Test(
        "divides the length of {}",
        lambda v, o: v and len(o) % v == 0,
        lambda r, v, o: r.choice([n for n in range(1, len(o) + 1) if len(o) % n == 0]),
        True,
    ),
    "index": Test(
        "is a position in {}", lambda v, o: 0 <= v < len(o), lambda r, v, o: _below(r, v, len(o)),
        True,
    ),
    "less": Test("is less than {}", lambda v, o: v < o, _below, True),
    "no more": Test("is at most {}", lambda v, o: v <= o, lambda r, v, o: o, True),
    "unequal": Test("differs from {}", lambda v, o: v != o, relates=True),
    "member": Test(
        "is in {}", lambda v, o: frozen(v) in frozen(list(o)), lambda r, v, o: r.choice([*o]), True
    ),
    "beyond": Test(
        "is above every item of {}",
        lambda v, o: all(item < v for item in o),
        lambda r, v, o: max(o) + r.randint(1, 9),
        True,
    ),
    "entry": Test(
        "has the key and value {}", lambda v, c: v[c[0]] == c[1] if c[0] in v else False,
        lambda r, v, c: {c[0]: c[1]} | {k: x for k, x in v.items() if k != c[0]},
    ),
    "same keys": Test("has the keys of {}", lambda v, o: v.keys() == o.keys(), relates=True),
    "one-hot": Test("is one-hot", lambda v, _: sorted(v) == [0] * (len(v) - 1) + [1], _one_hot),
    "shares": Test("sums to 1", lambda v, _: math.isclose(sum(v), 1, abs_tol=1e-6), _scaled_to_1),
    "permutation": Test(
        "holds each number from {} up once",
        lambda v, c: sorted(v) == list(range(c, c + len(v))),
        lambda r, v, c: r.sample(range(c, c + len(v)), len(v)),
    ),
    "rising": Test(
        "starts with a smaller number than its second",
        lambda v, _: v[0] < v[1],
        lambda r, v, _: [min(v[:2]), max(v[:2]) + (v[0] == v[1]), *v[2:]],
    ),
    "two ends": Test("starts with two different values", lambda v, _: v[0] != v[1]),
    "distinct": Test("has no item twice", _all_different, _unique),
    "distinct field": Test(
        "has no two items with the same [{}]",
        lambda v, c: _all_different([row[c] for row in v]),
        lambda r, v, c: list({frozen(row[c]): row for row in v}.values()),
    ),
    "sorted": Test("is sorted", lambda v, _: v == sorted(v), lambda r, v, _: sorted(v)),
    "descending": Test(
        "is sorted, largest first",
        lambda v, _: v == sorted(v)[::-1],
        lambda r, v, _: sorted(v)[::-1],
    ),
    "rotated": Test(
        "is sorted, and then rotated",
        lambda v, _: sum(a > b for a, b in pairwise(v + v[:1])) <= 1,
        lambda r, v, _: sorted(v)[(cut := r.randrange(len(v))) :] + sorted(v)[:cut],
    ),
    "some": Test("has an entry that is not 0", lambda v, _: any(v)),
    "symmetric": _matrix_test("is symmetric", lambda m, i, j: m[min(i, j)][max(i, j)]),
    "lower": _matrix_test("is 0 above its diagonal", lambda m, i, j: m[i][j] * (j <= i)),
    "upper": _matrix_test("is 0 below its diagonal", lambda m, i, j: m[i][j] * (j >= i)),
    "hollow": _matrix_test("is 0 on its diagonal", lambda m, i, j: m[i][j] * (j != i)),
    "balanced": Test("has one more number than operators", lambda v, _: _surplus(v) == 1),
    "alternating": Test(
        "has an operator between each two numbers",
        lambda v, _: len(v) % 2 and all(is_number(t) != at % 2 for at, t in enumerate(v)),
    ),
    "starts": Test("starts with a call of {}", lambda v, c: v[0][0] == c),
}  # fmt: skip
# Rules about the wrong sort of value simply do not hold.
MISFITS = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError)


@dataclass(frozen=True)
class Rule:
    place: str
    name: str
    other: Any = None

    @property
    def test(self) -> Test:
        return TESTS[self.name]

    def other_in(self, found: Places) -> Any:
        return found[self.other][0] if self.test.relates else self.other

    def holds(self, found: Places) -> bool:
        if self.test.relates and not found[self.other]:
            return True
        try:
            other = self.other_in(found)
            return all(self.test.holds(value, other) for value in found[self.place])
        except MISFITS:
            return False

    def words(self, quote: str = "") -> str:
        """What follows the name of its place."""
        if self.name == "same length" and self.other == self.place:
            return "has the same length throughout"
        is_list = isinstance(self.other, tuple)
        other = ", ".join(map(repr, self.other)) if is_list else repr(self.other)
        other = self.other if self.test.relates or self.name == "starts" else other
        return self.test.words.format(other if type(self.other) is int else quote + other + quote)

    def __str__(self) -> str:
        return f"{self.place} {self.words()}"
