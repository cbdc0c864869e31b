"""New inputs like the examples: drawn afresh, or changed a little from one that is known."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from drills.core.spec import Arguments, replaced
from drills.making.family import Family
from drills.making.forms import CALL, Form, gather
from drills.making.rules import MISFITS, Rule
from drills.making.source import Clues
from drills.making.texts import draw_text, edited

# Takes a form of nodes, a Random and a size, and returns their notation.
NodeDrawer = Callable[[Form, Random, int], Any]
LONGEST_AXIS = 5


@dataclass
class _Wish:
    size: int
    # Whether numbers come from the range of the examples, or from one so small that they repeat.
    is_wide: bool
    lengths: dict[str, int] = field(default_factory=dict)
    keys: dict[str, list[Any]] = field(default_factory=dict)


@dataclass
class Drawer:
    family: Family
    clues: Clues
    rng: Random
    nodes: NodeDrawer

    def fresh(self, size: int, lengths: Mapping[str, int] = {}) -> Arguments | None:
        """None if this draw did not keep the rules."""
        wish = _Wish(size, self.rng.random() < 0.4, dict(lengths))
        arguments = tuple(self._value(form, wish) for form in self.family.forms)
        return self.mended(self._related(arguments) if not lengths else arguments)

    def like(self, known: Arguments) -> Arguments | None:
        """The same input with one or two changes."""
        rng, family = self.rng, self.family
        with suppress(*MISFITS):
            for _ in range(rng.choice((1, 1, 2))):
                found = gather(family.forms, [known])
                place = rng.choice([place for place in family.every if found[place]])
                known = self._changed_once(known, place, rng.randrange(len(found[place])))
            return self.mended(self._related(known) if rng.random() < 0.3 else known)
        return None

    def mended(self, arguments: Arguments) -> Arguments | None:
        family = self.family
        with suppress(*MISFITS):
            for _ in range(len(family.rules) + 2):
                if not (rule := family.broken(arguments)):
                    return arguments if family.fits(arguments) else None
                if not rule.test.mend:
                    break
                arguments = self._mend(rule, arguments)
        return None

    def _mend(self, rule: Rule, arguments: Arguments) -> Arguments:
        test, other = rule.test, rule.other_in(gather(self.family.forms, [arguments]))

        def mend(value: Any) -> Any:
            assert test.mend
            return value if test.holds(value, other) else test.mend(self.rng, value, other)

        return self.family.changed(arguments, rule.place, mend)

    def _changed_once(self, known: Arguments, place: str, turn: int) -> Arguments:
        rng, form, turns = self.rng, self.family.every[place], iter(range(10**9))
        wish = _Wish(rng.randint(1, 4), rng.random() < 0.5)
        if form.sort == "many" and self.family.rule(place, "same length") and rng.random() < 0.3:
            return self.family.without_item(known, place, rng.randrange(2))

        def change(value: Any) -> Any:
            if next(turns) != turn:
                return value
            if form.sort == "many":
                spare = [self._value(form.parts[0], wish) for _ in range(2)]
                return edited(rng, value, spare, self.family.seen[place])
            if form.sort == "int" and rng.random() < 0.5:
                return value + rng.choice((-1, 1))
            if form.sort == "str" and place in self._top and not self.family.rule(place, "among"):
                spare = list(self._value(form, wish))
                return "".join(edited(rng, list(value), spare, self.family.seen[place]))
            return self._value(form, wish)

        return self.family.changed(known, place, change)

    @cached_property
    def _top(self) -> list[str]:
        return [form.place for form in self.family.forms]

    @cached_property
    def _is_numeric(self) -> bool:
        return any(form.is_axis for form in self.family.every.values())

    def _related(self, arguments: Arguments) -> Arguments:
        """Chance seldom draws a target that is there, or two texts that have much in common."""
        rng, forms = self.rng, self.family.forms
        place, other = rng.randrange(len(forms)), rng.randrange(len(forms))
        form = forms[place]
        source: Any = arguments[other]
        if rng.random() < 0.4 or type(source) not in (list, str) or not source:
            return arguments
        new: Any = None
        if form.sort == "int" and forms[other].depth == 1 and forms[other].leaf.sort == "int":
            items = rng.sample(source, min(len(source), rng.choice((1, 1, 1, 2, 2, 3))))
            new = sum(items) + rng.choice((0, 0, 0, 0, 1, -1))
            if abs(new) > 4 * max(12, *map(abs, self.family.seen[form.place])):
                return arguments
        elif form.sort == forms[other].sort and not form.is_axis and rng.random() < 0.6:
            start, end = sorted(rng.randint(0, len(source)) for _ in range(2))
            half = source[: (len(source) + 1) // 2]
            options = [source[start:end], source[::-1], rng.sample(list(source), len(source))]
            options += [source, half + half[::-1][rng.randrange(2) :]]
            new = rng.choice(options)
            new = "".join(new) if isinstance(source, str) else new
        return replaced(arguments, place, new) if new is not None and form.fits(new) else arguments

    def _value(self, form: Form, wish: _Wish) -> Any:
        rng, family = self.rng, self.family
        if among := family.rule(form.place, "among"):
            return rng.choice(among.other)
        match form.sort:
            case "bool":
                return rng.random() < 0.6
            case "int":
                return self._whole(form.place, wish)
            case "float":
                return self._real(form.place, wish)
            case "str":
                length = self._length(form, wish) if self._is_tied(form.place) else None
                return draw_text(rng, family, form.place, wish.size, length)
            case "nodes":
                return self.nodes(form, rng, wish.size)
            case "many":
                return self._many(form, wish)
            case "fields":
                return form.around([self._value(part, wish) for part in form.parts])
            case "table":
                tie = family.rule(form.place, "same keys")
                keys = wish.keys.get(tie.other) if tie else None
                keys = wish.keys[form.place] = keys or self._keys(form, wish)
                return form.around([x for k in keys for x in (k, self._value(form.parts[1], wish))])
            case "either":
                return self._value(form.option(rng.choice(family.seen[form.place])) or form, wish)
        return rng.choice(family.seen[form.place])

    def _keys(self, form: Form, wish: _Wish) -> list[Any]:
        seen = list(self.rng.choice(self.family.seen[form.place]))
        if seen == list(range(len(seen))) or self.rng.random() < 0.3:
            return [list(k) if isinstance(k, tuple) else k for k in seen[: max(2, wish.size)]]
        return [self._value(form.parts[0], wish) for _ in range(self._length(form, wish))]

    def _many(self, form: Form, wish: _Wish) -> list[Any]:
        rng, item, count = self.rng, form.parts[0], self._length(form, wish)
        if self.family.rule(form.place, "balanced"):
            return self._expression(form, wish)
        if any(part.box == CALL for part in item.parts):
            first = self.family.rule(form.place, "starts")
            opening = [self._value(self.family.every[first.other], wish)] if first else []
            return opening + [self._value(item, wish) for _ in range(2 * count - 1)]
        items = [self._value(item, wish) for _ in range(count)]
        if form.box == "set" or self.family.rule(form.place, "distinct"):
            spare = (self._value(item, _Wish(2 * count, turn > count)) for turn in range(4 * count))
            items = list({repr(one): one for one in (*items, *spare)}.values())[:count]
        elif not item.parts and items and rng.random() < 0.08:
            items = sorted(items, key=repr, reverse=rng.random() < 0.5)
        return items

    def _expression(self, form: Form, wish: _Wish) -> list[Any]:
        """Numbers and operators: in postfix order, unless the examples alternate them."""
        rng, seen = self.rng, self.family.seen[form.place]
        tokens = [token for one in seen for token in one]
        numbers = [t for t in tokens if not isinstance(t, str) or t[-1:].isdigit()]
        signs = [c for c in self.clues.constants if c in ("+", "-", "*", "/")]
        signs += [token for token in tokens if token not in numbers]
        drawn = [rng.choice(numbers)]
        if self.family.rule(form.place, "alternating"):
            more = ((rng.choice(signs), rng.choice(numbers)) for _ in range(min(wish.size, 6) - 1))
            return drawn + [token for pair in more for token in pair]
        for _ in range(min(wish.size, 6) - 1):
            at = rng.choice([at for at, token in enumerate(drawn) if token in numbers])
            drawn[at : at + 1] = [*rng.choices(numbers, k=2), rng.choice(signs)]
        return drawn

    def _is_tied(self, place: str) -> bool:
        return bool(self.family.rule(place, "same length", "length"))

    def _length(self, form: Form, wish: _Wish) -> int:
        rng, family, place = self.rng, self.family, self.family.leader(form.place)
        if place in wish.lengths:
            return wish.lengths[place]
        if fixed := family.rule(form.place, "length"):
            return int(fixed.other)
        least = rule.other if (rule := family.rule(place, "several")) else 0
        least = max(least, bool(family.rule(form.place, "filled")))
        if form.is_axis or (self._is_tied(place) and family.every[place].depth > 1):
            is_first = place == next(p for p, f in family.every.items() if f.sort == "many")
            most = wish.size if is_first else min(wish.size, LONGEST_AXIS)
            length = rng.randint(max(least, 1, most // 2), max(least, most, 2))
        elif place in self._top:
            length = wish.size if rng.random() < 0.6 else rng.randint(0, wish.size)
        else:
            length = rng.randint(0, min(wish.size, LONGEST_AXIS - 1))
        length = max(length, least)
        if family.rule(place, "even length"):
            length += length % 2
        for rule in family.rules:
            if rule.name == "divides" and family.leader(rule.other) == place:
                length = rng.choice((2, 4, 4, 6, 8, 12))
        if self._is_tied(form.place):
            wish.lengths[place] = length
        return length

    def _whole(self, place: str, wish: _Wish) -> int:
        rng, seen = self.rng, self.family.seen[place] or [5]
        least, most = (self.family.rule(place, name) for name in ("at least", "at most"))
        is_lone, luck = place in self._top, rng.random()
        if self._is_numeric and is_lone:
            return rng.randint(least.other if least else -2, min(max(*seen, 6), 12))
        if luck < 0.1:
            return int(rng.choice(seen))
        if luck < 0.22 and (marks := self._marks):
            return rng.choice(marks) * rng.choice((1, 1, 1, 2, 3, 19)) + rng.choice((-1, 0, 0, 1))
        if wish.is_wide:
            low, high = min(*seen, 1), max(*seen, 9) * (2 if is_lone and max(seen) < 16 else 1)
            if high > 200 and rng.random() < 0.6:
                high = round(high ** rng.uniform(0.4, 1))
            low = least.other if least else min(low, -high // 2)
            return rng.randint(low, max(low, most.other if most else high))
        width = max(3, wish.size + 1) * (2 if is_lone else 1)
        low = least.other if least else -width // 2 - (width // 2 + 1) * (wish.size % 4 == 3)
        return rng.randint(low, low + width)

    @cached_property
    def _marks(self) -> Sequence[int]:
        """Numbers that the code names are where its behaviour changes."""
        return [c for c in self.clues.constants if type(c) is int and 2 < c <= 1000]

    def _real(self, place: str, wish: _Wish) -> float:
        rng, family = self.rng, self.family
        seen = [value for value in family.seen[place][:200] if abs(value) < 1e100] or [1.0]
        is_positive = family.rule(place, "above", "at least")
        if place in self._top and is_positive and 0 < max(seen) < 0.05:
            return float(f"{rng.choice(seen) * rng.choice((0.5, 1, 2, 10)):.3g}")
        if family.rule(place, "under", "at most") and is_positive:
            return round(rng.uniform(0.03, 0.97), 2)
        usual = sorted(map(abs, seen))[len(seen) // 2]
        reach = 2 * usual if wish.is_wide and 0.05 < usual < 50 else 3
        if family.rule(place, "at most"):
            return -round(rng.uniform(0.05 * reach, reach), 2)
        return round(rng.uniform(0.1 * reach if is_positive else -reach, reach), 2) + 0.0
