"""A drill that was made from a function, in the terms that the drills' probes understand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from drills.arrays.bench import DrillBench
from drills.arrays.drill import Drill
from drills.arrays.specs.array import BATCH, CLASSES, Array, Holds
from drills.arrays.specs.parameter import Parameter, Wish
from drills.arrays.trial import DrillTrial
from drills.core.errors import Refused
from drills.core.solution import CALL_LIMIT_S, Function, Solution
from drills.core.spec import Arguments, copied
from drills.core.trial import Group, Target
from drills.making.family import Family
from drills.making.forms import DTYPES, Form, thawed
from drills.making.grading import LONG_CALL_S, Inputs
from drills.making.made import LARGER
from drills.making.oracle import Dialect, Oracle
from drills.making.source import Clues
from drills.numerics.tolerance import Tolerance

# Wide enough for a guard of another size, and for a constant that is rounded another way.
TOLERANCE = Tolerance(relative=1e-5, floor=2e-7)


@dataclass(frozen=True)
class Plain(Parameter):
    """Any plain data. The rules about it are the whole input's."""

    axis: str = ""

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        raise NotImplementedError("A made drill draws whole inputs.")

    def read(self, written: Any) -> Any:
        return thawed(written)

    def lengths(self, value: Any) -> Iterator[tuple[str, int]]:
        return iter([(self.axis, len(value))] if self.axis and isinstance(value, list) else [])

    def keep(self, value: Any, axis: str, kept: Sequence[int]) -> Any:
        is_own = axis == self.axis and isinstance(value, list)
        return [value[at] for at in kept if at < len(value)] if is_own else value


@dataclass(frozen=True, kw_only=True)
class MadeDrill(Drill):
    inputs: Inputs
    formula: bool

    @cached_property
    def is_formula(self) -> bool:
        return self.formula

    def fault(self, arguments: Arguments) -> str | None:
        return self.inputs.fault(_plain(arguments))

    def write(self, arguments: Arguments) -> str:
        return self.inputs.write(_plain(arguments))

    def show(self, arguments: Arguments) -> tuple[tuple[str, str], ...]:
        texts = zip(self.pairs(arguments), self.inputs.show(_plain(arguments)), strict=True)
        shown = (spec.show(v) if isinstance(spec, Array) else text for (spec, v), text in texts)
        return tuple(zip(self.specs, shown, strict=True))

    def parse(self, text: str, defaults: Mapping[str, Any] = {}) -> Arguments:
        arguments = self.inputs.parse(text)
        if fault := self.inputs.fault(arguments):
            raise Refused(f"This exercise does not allow that input: {fault}.")
        return self.read(arguments)

    def perform(self, function: Function, built: Arguments) -> Any:
        """The solution gets copies, so changing an argument is no fault."""
        oracle = self.inputs.oracle
        live = oracle.build(copied(_plain(built)))
        pairs = zip(built, live, strict=True)
        return oracle.perform(
            function, tuple(b.copy() if isinstance(b, np.ndarray) else v for b, v in pairs)
        )


class MadeDrillBench(DrillBench):
    contract: MadeDrill

    def load_contract(self) -> MadeDrill:
        inputs = Inputs(self.exercise, Dialect(), lambda *_: [])
        families, clues = inputs.made.families, Clues(self.exercise.reference)
        names = _batch_and_classes(inputs)
        specs = {
            name: _spec([family.forms[place] for family in families], families, names)
            for place, name in enumerate(inputs.made.parameters)
        }
        example = inputs.oracle.attempt(inputs.made.examples[0], CALL_LIMIT_S).value
        gives_shares = bool(names) and np.allclose(
            np.sum(example, axis=-1 if np.ndim(example) else None), 1
        )
        result: Any = (
            "probabilities" if gives_shares else "logs" if clues.has(r"log\w*\(") else "values"
        )
        return MadeDrill(
            specs, result=result, tolerance=TOLERANCE, inputs=inputs, formula=bool(names)
        )

    @cached_property
    def _reference(self) -> Function:
        return self.contract.inputs.oracle.function

    def groups(self, seed: int, replays: Sequence[str] = ()) -> Iterator[Group]:
        yield from self.contract.inputs.groups(list(self.replayed(replays)), self.contract.read)

    def sample(self, seed: int, count: int) -> Iterator[Arguments]:
        return map(self.contract.read, self.contract.inputs.sample(seed, count))

    def run(
        self, target: Target, on: Solution | None = None, limit: float = CALL_LIMIT_S
    ) -> DrillTrial:
        return super().run(target, on, min(limit, LONG_CALL_S) if target.label == LARGER else limit)

    def try_group(self, group: Group) -> list[DrillTrial]:
        return [t for t in super().try_group(group) if not (t.hung and t.target.label == LARGER)]

    def typed(self, text: str) -> Arguments:
        return self.contract.read(self.contract.inputs.typed(text))


def _plain(arguments: Arguments) -> Arguments:
    return tuple(v.tolist() if isinstance(v, np.ndarray | np.generic) else v for v in arguments)


def _batch_and_classes(inputs: Inputs) -> dict[str, tuple[str, ...]]:
    """The axes of each array, if this is a formula: rows of numbers in, and one array out."""
    made, names = inputs.made, {}
    if made.is_class or made.in_place or len({len(f.forms) for f in made.families}) > 1:
        return {}
    for family in sorted(made.families, key=lambda family: family.forms[0].depth):
        first = family.forms[0]
        if first.box != "float64" or first.depth > 2:
            return {}
        if not _gives_one_array(inputs.oracle, family.examples[0]):
            return {}
        own = [family.leader(axis.place) for axis in first.walk() if axis.is_axis]
        known = dict(zip(own[::-1], (CLASSES, BATCH), strict=False))
        for form in family.forms:
            axes = tuple(known.get(family.leader(a.place), "") for a in form.walk() if a.is_axis)
            if not (form.is_number or form.box in DTYPES) or "" in axes or len(known) < len(own):
                return {}
            names[form.place] = axes
    return names


def _gives_one_array(oracle: Oracle, example: Arguments) -> bool:
    def call() -> Any:
        return oracle.perform(oracle.function, oracle.build(example))

    result = Solution(oracle.function).attempt(call).value
    return isinstance(result, np.ndarray | np.generic | float)


def _spec(
    forms: Sequence[Form], families: Sequence[Family], names: Mapping[str, tuple[str, ...]]
) -> Parameter:
    depths, boxes = {form.depth for form in forms}, {form.box for form in forms}
    form, family = max(zip(forms, families, strict=True), key=lambda pair: pair[0].depth)
    is_batch = depths == {1, 2} and bool(names)
    if len(boxes) > 1 or form.box not in DTYPES or not (len(depths) == 1 or is_batch):
        is_list = len(families) == 1 and form.sort == "many"
        return Plain(_axis(family, form) if is_list else "")
    axes = list(names.get(form.place) or (_axis(family, a) for a in form.walk() if a.is_axis))
    axes[0] += "?" * is_batch
    row = [axis for axis in form.walk() if axis.is_axis][-1].place
    holds: Holds = "scores" if names and form.box == "float64" else "values"
    if family.rule(form.leaf.place, "index") and CLASSES not in axes and names:
        holds = "indices"
    elif family.rule(row, "one-hot"):
        holds = "one-hot"
    elif family.rule(row, "shares"):
        holds = "distribution"
    elif family.rule(form.leaf.place, "among") or form.box == "bool":
        holds = "binary"
    elif family.rule(form.leaf.place, "under", "at most") and family.rule(
        form.leaf.place, "above", "at least"
    ):
        holds = "probabilities"
    return Array(" ".join(axes), holds, (form.box,))


def _axis(family: Family, form: Form) -> str:
    return f"len({family.leader(form.place)})".replace(" ", "")
