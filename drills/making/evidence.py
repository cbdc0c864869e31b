"""Dropping the rules that the examples keep only by chance. In doubt, a rule stays."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, count
from random import Random
from typing import Any

from drills.core.observation import leaves
from drills.core.spec import Arguments
from drills.making.answers import same, unfit
from drills.making.drawing import Drawer, NodeDrawer
from drills.making.family import Family
from drills.making.forms import gather
from drills.making.oracle import Oracle
from drills.making.rules import Rule
from drills.making.shared import name_at
from drills.making.source import Clues

NO_ANSWER: Any = object()
TRIES, MOST_SPLITS = 10, 70
HAIR, SHIFT = 1e-9, 1000
SHARE = re.compile(r"^(?:[pq]\d?|prob\w*|\w*probs?|y_?(?:pred|hat)|preds?|\w*rate|beta\d?|gamma)$")
MAGNITUDE = re.compile(r"^(?:v|var\w*|std|sigma|counts?|prices?|weights|temp\w*|\w*norm|freq\w*)$")
PICKS_ONE = re.compile(
    r"(?i)search|find|ind(?:ex|ices)|arg|peak|pos|second|third|rank|missing|rotat"
)
IDS = re.compile(r"(?:^|_)ids?$|token|label|indices")
DATA_NAMES = ("x", "target", "key", "value", "val", "item", "element", "elem", "needle", "pivot")
COMPARES = r" [<>]=? |bisect|searchsorted|interp|median|quantile|percentile"
NEIGHBOURS = r"[=!]= \w+\[(?:\w+ [-+] 1|-1|\w+)\]|\[(?:\w+ [-+] 1|-1)\] [=!]=|groupby"


@dataclass
class Weighing:
    family: Family
    oracle: Oracle
    clues: Clues
    nodes: NodeDrawer

    def __post_init__(self) -> None:
        self._rng = Random(0)

    def settled(self) -> Family:
        self._free_lengths()
        for names, is_chance in (
            (("sorted", "descending"), self._order_is_chance),
            (("distinct", "distinct field"), self._ties_are_harmless),
            (("under", "at most", "above", "at least"), self._sign_is_chance),
            (("filled",), self._empty_is_natural),
            (("rising", "no more"), self._works_either_way),
        ):
            for rule in [rule for rule in self.family.rules if rule.name in names]:
                if is_chance(rule):
                    self.family = replace(self._without(rule), spare=(*self.family.spare, rule))
        return self.family

    def _without(self, *dropped: Rule) -> Family:
        return replace(self.family, rules=tuple(r for r in self.family.rules if r not in dropped))

    def _answer(self, arguments: Arguments) -> Any:
        outcome = self.oracle.attempt(arguments, 0.1)
        return NO_ANSWER if outcome.raised or unfit(outcome.value) else outcome.value

    def _draws(self, family: Family, lengths: dict[str, int] = {}) -> Iterator[Arguments]:  # noqa: B006
        drawer = Drawer(family, self.clues, self._rng, self.nodes)
        return filter(None, (drawer.fresh(3 + turn % 3, lengths) for turn in range(4 * TRIES)))

    def _breaking(self, rule: Rule) -> list[Arguments]:
        """Inputs that keep every rule but this one."""
        drawn = self._draws(self._without(rule))
        return [one for one in drawn if not rule.holds(gather(self.family.forms, [one]))][:TRIES]

    def _free_lengths(self) -> None:
        """Find the smallest sets of tied lengths that can change together."""
        ties: dict[str, list[str]] = {}
        for rule in self.family.rules:
            if rule.name == "same length":
                ties.setdefault(rule.other, []).append(rule.place)
        for places in ties.values():
            left, budget = list(places), count()
            for size in range(1, len(places)):
                for part in combinations(places, size):
                    is_open = set(part) < set(left) and next(budget) < MOST_SPLITS
                    if is_open and self._try_freeing(part, left):
                        left = [place for place in left if place not in part]
            self._try_freeing(left, left)

    def _try_freeing(self, part: Sequence[str], among: Sequence[str]) -> bool:
        family, rest = self.family, [place for place in among if place not in part]
        forms = [family.every[place] for place in part]
        sizes = {len(value) for value in family.seen[part[0]]}
        # A length of 1 broadcasts, and lists beside each other are mostly meant to pair up.
        if (forms[0].is_axis and sizes == {1} and "[" in part[0]) or (rest and self._pairs(part)):
            return False
        rules = [r for r in family.rules if r.name != "same length" or r.place not in among]
        rules = [r for r in rules if r.name != "length" or r.place not in part]
        rules += [Rule(p, "same length", group[0]) for group in (part, rest) for p in group]
        trial = replace(family, rules=tuple(rules))
        if not rest and not family.rule(part[0], "length"):
            return True
        if rest or forms[0].sort != "str":
            usual = min(max(sizes), 4)
            fixed = family.rule(rest[0], "length") if rest else None
            beside = {rest[0]: fixed.other if fixed else usual} if rest else {}
            tried = [n for n in (usual + 2, usual + 1, 2 * max(sizes)) if n not in beside.values()]
            if not any(
                self._takes(trial, part, {part[0]: n} | beside) for n in tried[: 2 + (not rest)]
            ):
                return False
        if len(part) == 1 and not (forms[0].depth and "[" in part[0]):
            rules.remove(Rule(part[0], "same length", part[0]))
        self.family = replace(family, rules=tuple(rules))
        return True

    def _pairs(self, part: Sequence[str]) -> bool:
        # Indexing rows by labels works with fewer labels, though each row is meant to have one.
        firsts = {form.place for form in self.family.forms if form.is_axis}
        if self.clues.has(r"\[\w+\.arange\(") and firsts & set(part) and firsts - set(part):
            return True
        is_plain = not self.family.every[part[0]].is_axis
        return is_plain and self.clues.has(r"zip\(|len\(\w+\) != len") and "[" not in part[0]

    def _takes(self, family: Family, part: Sequence[str], lengths: dict[str, int]) -> bool:
        """The reference runs at these lengths, and reads the last item of each."""
        unread, ran, previous = set(part), 0, None
        is_whole = len(lengths) == 1 and "[" not in part[0] and family.every[part[0]].box != "tuple"
        for turn, drawn in enumerate(self._draws(family, lengths)):
            if (answer := self._answer(drawn)) is NO_ANSWER:
                if not ran and turn >= (TRIES if is_whole else 2):
                    return False
                continue
            ran += 1
            for place in sorted(unread) * bool(previous):
                for donor in gather(family.forms, [previous or drawn])[place][:1]:
                    other = family.changed(drawn, place, lambda v, d=donor: v[:-1] + d[-1:])  # type: ignore[misc]
                    unread -= {place} if not same(self._answer(other), answer) else set()
            if is_whole or not unread or (len(lengths) == 1 and family.every[part[0]].is_axis):
                return True
            previous = drawn
        return False

    def _always(self, inputs: list[Arguments], test: Callable[[Arguments, Any], bool]) -> bool:
        answered = [(one, a) for one in inputs if (a := self._answer(one)) is not NO_ANSWER]
        return len(answered) > len(inputs) / 2 and all(test(*pair) for pair in answered)

    def _order_is_chance(self, rule: Rule) -> bool:
        def is_same(arguments: Arguments, answer: Any) -> bool:
            return same(self._answer(self.family.changed(arguments, rule.place, sorted)), answer)

        def is_alike(arguments: Arguments, answer: Any) -> bool:
            other = self._answer(self.family.changed(arguments, rule.place, sorted))
            return same(other, answer) or (other is not NO_ANSWER and _same_items(other, answer))

        inputs = self._breaking(rule)
        says_so = re.search(
            r"(?i)sorted\b(?!\()|sorted_|_sorted|ascending|binary.?search", self.clues.source
        )
        is_merge = self.clues.has(r"def \w*merge(?!_?sort)")
        if self.clues.has(rf"\bsorted\({re.escape(rule.place)}\b|{re.escape(rule.place)}\.sort\("):
            return True
        stops_early = self._has_target() and self.clues.has(r"while |break|\n {12,}return |bisect")
        if says_so or is_merge or stops_early:
            return False
        if self._always(inputs, is_same):
            return True
        if self.clues.has(NEIGHBOURS):
            return False
        is_data = self.family.every[rule.place].is_axis and not self.clues.has(
            "searchsorted|interp"
        )
        if is_data or not self.clues.has(COMPARES) or self._always(inputs, is_alike):
            return self._always(inputs, lambda *_: True)
        return not self._has_target() and len(self.family.seen[rule.place]) == 1

    def _has_target(self) -> bool:
        """Whether the code sets an item against another argument, as a search does."""
        lone = [f.place for f in self.family.forms if f.is_number and f.place not in ("k", "n")]
        return any(self.clues.has(rf"\b{n} [<>]|[<>]=? {n}\b|bisect") for n in lone)

    def _ties_are_harmless(self, rule: Rule) -> bool:
        """Breaking each tie either way by a hair gives what the tie gives."""
        form = self.family.every[rule.place]
        item = form.parts[0] if rule.other is None else form.parts[0].parts[rule.other]
        if form.box == "set" or self.oracle.made.any_order or self.clues.has("(?i)perm|graph|edge"):
            return False
        if item.sort == "float":
            return True  # each input is tested for ties when it is drawn
        if rule.other is not None and item.sort == "str" and not self._matches_items():
            return False  # a name that the code only carries along stands for its record
        if rule.other is None and not item.is_number:
            return not self.clues.has(r"enumerate\(\w*(?:vocab|keys)|\.index\(")

        def holds(arguments: Arguments, answer: Any) -> bool:
            if type(answer) in (int, bool) and not PICKS_ONE.search(self.oracle.name):
                return True  # a count or a test means the same to everyone
            if item.is_number and not form.is_axis:
                split = [self._answer(self._split(arguments, item.place, by)) for by in (1, -1)]
                if NO_ANSWER not in split and same(*split):
                    return same(split[0], answer) or self.clues.has(r" == | != | in |count|[<>]")
            turned = self.family.changed(arguments, rule.place, lambda items: items[::-1])
            other = self._answer(turned)
            is_mirror = isinstance(other, list) and same(other[::-1], answer)
            return same(other, answer) or is_mirror or not self.clues.has(r"sort|max|min|[<>]|top")

        return self._always(self._breaking(rule), holds)

    def _matches_items(self) -> bool:
        tests = (op for n in self.clues.nodes if isinstance(n, ast.Compare) for op in n.ops)
        is_tested = any(isinstance(op, ast.Eq | ast.NotEq | ast.In | ast.NotIn) for op in tests)
        return is_tested or self.clues.has(r"\.get\(|default|(?i:count)|set\(|groupby")

    def _split(self, arguments: Arguments, place: str, direction: int) -> Arguments:
        steps = count(1)
        return self.family.changed(arguments, place, lambda n: n + direction * HAIR * next(steps))

    def _sign_is_chance(self, rule: Rule) -> bool:
        family, place, name = self.family, rule.place, name_at(rule.place)
        form, is_lone = family.every[place], "[" not in place
        is_bound = rule.name in ("under", "at most")
        if place not in family.free_numbers(form.sort) or name == "base":
            return False
        if form.sort == "int":
            return self._only_order_counts(rule)
        if any(r.name == "shares" and family.every[r.place].leaf is form for r in family.rules):
            return False
        is_setting = is_lone and form is not family.forms[0] and name not in ("x", "y", "b", "z")
        if is_setting or SHARE.match(name) or (MAGNITUDE.match(name) and not is_bound):
            return is_bound and name.startswith(("temp", "T", "scale", "max_norm"))
        if is_bound and rule.other == 0:
            return not re.search("log|lp", name)
        takes_log = self.clues.has(rf"log\w*\([^)]*\b{name}\b|clip\({name}\b|1(?:\.0)? - {name}\b")
        if takes_log and not self.clues.has(r"exp\(|softmax"):
            return False
        inputs = self._breaking(rule)
        return bool(inputs) and all(self._answer(one) is not NO_ANSWER for one in inputs)

    def _only_order_counts(self, rule: Rule) -> bool:
        """Moving or mirroring all the data moves or mirrors the answer, or leaves it alone."""
        family, name = self.family, name_at(rule.place)
        in_lists = [p for p in family.free_numbers("int") if "[" in p and not re.search(r"\d]$", p)]
        targets = [f.place for f in family.forms if f.sort == "int" and f.place in DATA_NAMES]
        data = in_lists + targets * bool(in_lists)
        if rule.place not in data or re.search("price|height|coin|weight|age|cost|count|len", name):
            return False
        if any(IDS.search(name_at(place)) for place in data) or rule.place.endswith("[key]"):
            return False  # ids, and what a dict holds for each key, which is mostly a count
        inputs = list(self._draws(family))[:TRIES]

        def moved(move: Callable[[Any], Any], places: Sequence[str]) -> bool:
            def follows(arguments: Arguments, answer: Any) -> bool:
                for place in places:
                    arguments = family.changed(arguments, place, move)
                ours, theirs = (_leaves(one) for one in (answer, self._answer(arguments)))
                return len(ours) == len(theirs) and all(
                    same(a, b) or (type(a) in (int, float) and same(move(a), b))
                    for a, b in zip(ours, theirs, strict=True)
                )

            return self._always(inputs, follows)

        is_summed = self.clues.has(r"(?i)(?:max|min)\w*_?(?:sub|sum|window)")
        is_summed = is_summed and not self.clues.has(r"while |left|= 0\b.*\n.*max\(")
        is_plain = not self.clues.has(r"%|//|\[\w+\] \+= 1| [<>]=? |max\(|min\(")
        shifts = moved(lambda n: n - SHIFT, data)
        return shifts or (is_plain and moved(lambda n: -n, data)) or is_summed

    def _empty_is_natural(self, rule: Rule) -> bool:
        family, place = self.family, rule.place
        form = family.every[place]
        if form.is_axis or ("[" in place and "(list)" not in place) or place == "calls":
            return False
        if family.rule(place, "length", "shares") or self.clues.has(r"\bnp\.|torch"):
            return False
        emptied = family.examples[0]
        for other in family.every:
            if family.leader(other) == family.leader(place):
                emptied = family.changed(emptied, other, lambda value: type(value)())
        if (answer := self._answer(emptied)) is NO_ANSWER:
            return False
        if self.clues.has(rf"not {place}\b|len\({place}\) (?:==|<=?) [012]|if {place}\b|is None"):
            return True
        if form.sort == "str" and self.clues.has(r"\.split\("):
            return False  # split() finds no word in it, and split(" ") finds one
        is_extreme = self.clues.has(r"(?i)max|min|inf|best|large|small| / ")
        is_counted = self.clues.has(r"(?i)longest|distance|lcs|length")
        return answer in ([], "", {}) or (answer is not None and (is_counted or not is_extreme))

    def _works_either_way(self, rule: Rule) -> bool:
        if rule.name == "no more" or self.clues.has(
            r"(?i)interval|start|end|meeting|range_|overlap"
        ):
            return False
        return self._always(self._breaking(rule), lambda *_: True)


def _leaves(answer: Any) -> list[Any]:
    return [leaf for _, leaf in leaves(answer)]


def _same_items(one: Any, other: Any) -> bool:
    both = isinstance(one, list) and isinstance(other, list)
    return both and same(sorted(one, key=repr), sorted(other, key=repr))
