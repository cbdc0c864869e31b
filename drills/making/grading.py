"""What the benches of made drills and made problems share. Child process only."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from drills.core.arguments import parse_arguments
from drills.core.errors import Refused
from drills.core.exercise import UNFAIR, Exercise
from drills.core.spec import Arguments
from drills.core.text import read_text
from drills.core.trial import Group
from drills.making.drawing import Drawer, NodeDrawer
from drills.making.fairness import fair_answer
from drills.making.family import Family
from drills.making.forms import Form, gather, thawed
from drills.making.made import EXAMPLE, EXTREME, LARGER, SMALL, load_made
from drills.making.oracle import Dialect, Oracle
from drills.making.source import Clues

# A right solution may try every subset, so one that is slow on a long input is let off.
LONG_CALL_S = 0.3
FEWEST_SMALL = 40


class Inputs:
    """The inputs of one made exercise, less those that the learner threw out."""

    def __init__(self, exercise: Exercise, dialect: Dialect, nodes: NodeDrawer) -> None:
        self.made, self._nodes = load_made(exercise.folder), nodes
        self.oracle = Oracle(self.made, exercise.reference, exercise.function, dialect)
        self.by_label = {EXAMPLE: self.made.examples}
        self.by_label |= {label: list(drawn) for label, drawn in self.made.inputs.items()}
        self.thrown_out: list[Arguments] = []
        if (path := exercise.folder / UNFAIR).exists():
            for line in read_text(path).split("\n"):
                with suppress(Refused):
                    self.throw_out(self.parse(line))
        self._known = {repr(one) for inputs in self.by_label.values() for one in inputs}

    def throw_out(self, unfair: Arguments) -> None:
        """If it is unlike the examples in some way, so that others go with it."""
        self.thrown_out.append(unfair)
        family = self.made.family_of(unfair)
        assert family
        found = gather(family.forms, [unfair])
        broken = [rule for rule in family.spare if not rule.holds(found)]
        options = [replace(family, rules=(*family.rules, rule)) for rule in broken]

        def lost(stricter: Family) -> list[Arguments]:
            drawn = (one for inputs in self.made.inputs.values() for one in inputs)
            return [one for one in drawn if family.fits(one) and stricter.broken(one)]

        gone = [unfair]
        if stricter := min(options, key=lambda option: len(lost(option)), default=None):
            gone += lost(stricter)
            families = tuple(stricter if one is family else one for one in self.made.families)
            self.made = self.oracle.made = replace(self.made, families=families)
        kept = {label: [i for i in each if i not in gone] for label, each in self.by_label.items()}
        self.by_label = kept if any(kept.values()) else {EXAMPLE: self.made.examples}

    def parse(self, text: str) -> Arguments:
        """Any input of the examples' form, whether or not it keeps their rules."""
        parameters, defaults = self.made.parameters, self.made.defaults
        typed = tuple(map(thawed, parse_arguments(text, parameters, defaults)))
        if not self.made.family_of(typed):
            raise Refused(
                "That input is not of the form of the examples, such as "
                f"{self.write(self.made.examples[0])[:200]}."
            )
        return typed

    def typed(self, text: str) -> Arguments:
        arguments = self.parse(text)
        if raised := self.oracle.attempt(arguments, 10 * LONG_CALL_S).raised:
            raise Refused(f"The reference cannot answer that input ({raised}).")
        return arguments

    def write(self, arguments: Arguments) -> str:
        pairs = zip(self.made.parameters, arguments, strict=True)
        return ", ".join(f"{name}={value!r}" for name, value in pairs)

    def show(self, arguments: Arguments) -> list[str]:
        family = self.made.family_of(arguments) or self.made.families[0]
        return [shown(form, value) for form, value in zip(family.forms, arguments, strict=True)]

    def broken_rule(self, arguments: Arguments) -> str | None:
        if not (family := self.made.family_of(arguments)):
            return "it is not of the form of the examples"
        pairs = zip(family.forms, arguments, strict=True)
        nodes = (self.oracle.dialect.node_fault(f, v) for f, v in pairs if f.sort == "nodes")
        rule = family.broken(arguments)
        return f"in the examples, {rule}" if rule else next(filter(None, nodes), None)

    def fault(self, arguments: Arguments) -> str | None:
        if repr(arguments) in self._known:
            return None
        if arguments in self.thrown_out:
            return "it was thrown out"
        if fault := self.broken_rule(arguments):
            return fault
        family = self.made.family_of(arguments)
        is_fair = family and fair_answer(self.oracle, family, arguments)
        return None if is_fair else "right solutions could differ on it"

    def simpler(self, arguments: Arguments) -> Iterator[Arguments]:
        family = self.made.family_of(arguments)
        return (
            (one for one in family.simpler(arguments) if not self.fault(one))
            if family
            else iter(())
        )

    def groups(self, replays: Sequence[tuple[str, Arguments]], read: Any = tuple) -> list[Group]:
        def labelled(label: str) -> list[tuple[str, Arguments]]:
            return [(label, read(one)) for one in self.by_label.get(label, ())]

        return [
            Group([*labelled(EXAMPLE), *replays]),
            Group(labelled(SMALL), FEWEST_SMALL),
            Group(labelled(EXTREME)),
            Group(labelled(LARGER), 1),
        ]

    def sample(self, seed: int, count: int) -> Iterator[Arguments]:
        rng, clues = Random(f"sample {seed}"), Clues(self.oracle.source)
        drawers = [Drawer(family, clues, rng, self._nodes) for family in self.made.families]
        drawn = (rng.choice(drawers).fresh(rng.randint(1, 9)) for _ in range(min(count, 300)))
        return (one for one in drawn if one and not self.fault(one))


class _Text(str):
    __slots__ = ()

    def __repr__(self) -> str:
        return str(self)


def shown(form: Form, value: Any) -> str:
    """As Python would write it, with tuples as tuples, but with arrays as their lists."""

    def written(form: Form, value: Any) -> Any:
        if form.sort == "code":
            return _Text(value)
        if form.sort == "float" and math.isfinite(value):
            return round(value, 10) if abs(value) > 1e-4 else value
        if not form.parts:
            return value
        items = [written(part, item) for part, item in form.inside(value)]
        is_tuple = form.box == "tuple" or (form.box == "list or tuple" and not len(items) % 2)
        return tuple(items) if is_tuple else form.around(items)

    return repr(written(form, value) if form.fits(value) else value)
