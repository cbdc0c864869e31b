"""Drawing many inputs, and keeping those that are fair and that differ in their answers."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from drills.core.clock import CLOCK
from drills.core.spec import Arguments
from drills.making.drawing import Drawer, NodeDrawer
from drills.making.fairness import fair_answer
from drills.making.family import Family
from drills.making.made import EXTREME, LARGER, SMALL
from drills.making.oracle import Oracle
from drills.making.source import Clues

MOST_PLAIN, MOST_NUMERIC = 320, 60
DRAWS_FOR_EACH = 5
DRAWING_S = 2.0
SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8)
LONG_SIZES = (10, 10, 12, 12, 14, 17, 20, 24, 33, 40, 70)
LONGEST_TEXT = 30_000
STEADIES = (
    r"max\(|where\(|abs\(|clip\(|clamp\(|logaddexp|log1p|logsumexp|[<>]=? 0|softmax\(|entropy\("
)


def choose_inputs(oracle: Oracle, clues: Clues, nodes: NodeDrawer) -> dict[str, list[Arguments]]:
    chosen: dict[str, list[Arguments]] = {SMALL: [], EXTREME: [], LARGER: []}
    families = oracle.made.families
    for family in families:
        pool = _Pool(oracle, Drawer(family, clues, Random(1), nodes))
        is_numeric = any(form.is_axis or form.sort == "float" for form in family.every.values())
        most = MOST_NUMERIC if is_numeric or oracle.made.has_weights else MOST_PLAIN
        most //= min(len(families), 2) * (1 + oracle.made.is_class * (not is_numeric))
        small = pool.small(most, DRAWING_S / len(families))
        chosen[SMALL] += small + pool.kept(_edges(family, small, clues))
        if _steadies_itself(oracle, clues):
            chosen[EXTREME] += pool.extremes(small)
        chosen[LARGER] += pool.kept(map(pool.drawer.fresh, LONG_SIZES[:: 1 + is_numeric]))
    return {label: sorted(found, key=lambda one: len(repr(one))) for label, found in chosen.items()}


def _steadies_itself(oracle: Oracle, clues: Clues) -> bool:
    """Staying finite is not the task where only a helper, such as a softmax, takes care of it."""
    defined = {n.name: n for n in clues.nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    own = ast.unparse(defined[oracle.name]) if oracle.name in defined else clues.code
    for helper in defined.keys() - {oracle.name}:
        own = re.sub(rf"(?<![\w.]){helper}\(", "(", own)
    return bool(re.search(r"exp\(|softmax|entropy\(", own)) and clues.has(STEADIES)


class _Pool:
    def __init__(self, oracle: Oracle, drawer: Drawer) -> None:
        self.oracle, self.drawer, self.family = oracle, drawer, drawer.family
        self._tried = set(map(repr, self.family.examples))

    def answer(self, arguments: Arguments | None) -> list[Any]:
        """In a list, which is empty unless the input is new and fair."""
        text = repr(arguments)
        if not arguments or text in self._tried or len(text) > LONGEST_TEXT:
            return []
        if not self.family.fits(arguments) or self.family.broken(arguments):
            return []
        self._tried.add(text)
        return fair_answer(self.oracle, self.family, arguments)

    def kept(self, inputs: Iterator[Arguments | None]) -> list[Arguments]:
        return [one for one in inputs if one and self.answer(one)]

    def small(self, most: int, seconds: float) -> list[Arguments]:
        """An answer that is rare, such as True, has more inputs drawn near those that gave it."""
        rng, end = self.drawer.rng, CLOCK.now() + seconds
        by_sort: dict[str, list[Arguments]] = defaultdict(list)
        for example in self.family.examples:
            by_sort[_sort_of(self.oracle.attempt(example).value)].append(example)
        found: list[Arguments] = []
        counts: Counter[str] = Counter()
        for turn in range(most * DRAWS_FOR_EACH):
            if len(found) == most or (CLOCK.now() > end and (len(found) > 20 or turn > 100)):
                break
            if turn % 5 < 3:
                drawn = self.drawer.fresh(rng.choice(SIZES))
            else:
                known = rng.choice(list(by_sort.values()))
                drawn = self.drawer.like(min(rng.choices(known, k=2), key=lambda k: len(repr(k))))
            for answer in self.answer(drawn):
                assert drawn
                sort = _sort_of(answer)
                counts[sort] += 1
                if not sort or counts[sort] <= most // 2:
                    found.append(drawn)
                    by_sort[sort].append(drawn)
        return found

    def extremes(self, small: list[Arguments]) -> list[Arguments]:
        """Scores near 1000, for a reference that takes both signs in its stride."""
        family, found = self.family, []
        places = [p for p in _signed(family) if "[" in p or p == family.forms[0].place][:1]
        pairs: list[tuple[Callable[[Any], Any], ...]] = [
            (lambda x: x + 1000, lambda x: x - 1000),
            (lambda x: x * 400, lambda x: x * -400),
        ]
        for place in places:
            for moves in pairs:
                moved = [family.changed(one, place, move) for one in small[:5] for move in moves]
                if not any(self.oracle.attempt(one, 0.1).raised for one in moved):
                    found += self.kept(iter(moved))
            if place.count("[") > 1:  # rows far apart, which one shared shift cannot serve
                apart = (family.changed(one, place[:-3], self._far_off) for one in small[:6])
                found += self.kept(apart) if found else []
        return found

    def _far_off(self, row: list[float]) -> list[float]:
        offset = self.drawer.rng.choice((900, -900))
        return [number + offset for number in row]


def _signed(family: Family) -> list[str]:
    places = family.free_numbers("float") or family.free_numbers("int")
    return [p for p in places if not family.rule(p, "at least", "above", "at most", "under")]


def _edges(family: Family, small: list[Arguments], clues: Clues) -> Iterator[Arguments | None]:
    """Zeros, which real numbers never are by chance, and numbers of one sign or another size."""
    rng, signed, some = Random(2), _signed(family), small[3:6]
    is_guarded = clues.guards or clues.has(r"[=!]= 0|> 0|where\(")
    may_tie = not clues.has(r"arg(?:max|min|sort|part)|sort|topk|\.index\(|key=")
    for place in family.free_numbers("float"):
        changes: list[Callable[[Any], Any]] = []
        if place in signed:
            changes += [lambda x: min(x, -x), lambda x: max(x, -x), lambda x: round(4 * x, 2)]
            changes += [lambda x: x * (rng.random() < 0.6) + 0.0] * may_tie
            changes += [lambda _: 0.0] * bool(is_guarded and may_tie)
        elif family.rule(place, "at least") and family.rule(place, "at most") and may_tie:
            changes += [lambda x: float(round(x)) if rng.random() < 0.5 else x] * 3
        yield from (family.changed(one, place, change) for change in changes for one in some)
    for one in some if signed else ():
        for place in signed:
            one = family.changed(one, place, lambda x: round(x / 40, 4))
        yield one
    for rule in family.rules:
        if rule.name == "shares" and may_tie:
            yield from (family.changed(one, rule.place, _with_a_zero) for one in small[:6])


def _with_a_zero(shares: list[float]) -> list[float]:
    return [0.0, round(sum(shares[:2]), 3), *shares[2:]][-len(shares) :]


def _sort_of(answer: Any) -> str:
    """Empty for any answer but the few that many inputs share."""
    is_common = type(answer) is not float and answer in (None, 0, 1, -1, [], "", {})
    return repr(answer) if is_common else ""
