"""A problem that was made from a function, in the terms that the problems' probes understand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import Any

from algorithms import pasted
from algorithms.specs.cases import Cases
from algorithms.specs.kind import Change, Kind, Style, Trait, flatten, is_numbers, sign_traits
from algorithms.specs.linked import LinkedList
from algorithms.specs.nodes import USUAL_CLASSES, NodeClasses, is_node, level_order, values_of
from algorithms.specs.trees import SearchTree, Tree
from drills.core.exercise import Exercise
from drills.core.observation import observe
from drills.core.solution import Function
from drills.core.spec import Arguments, copied
from drills.making.forms import Form, thawed
from drills.making.grading import Inputs
from drills.making.made import LARGER, SMALL
from drills.making.oracle import Dialect

MOST_NODES = 20_000
NODES: dict[str, Kind] = {
    "linked list": LinkedList(low=-100, high=100),
    "sorted linked list": LinkedList(low=-100, high=100, ascending=True),
    "tree": Tree(low=-100, high=100),
    "search tree": SearchTree(low=-100, high=100),
}


def build_nodes(form: Form, value: Any, classes: NodeClasses = USUAL_CLASSES) -> Any:
    return NODES[form.box].make(value, (), classes)


def write_nodes(value: Any) -> Any:
    if not is_node(value):
        return value
    return level_order(value, MOST_NODES) if hasattr(value, "left") else values_of(value)


def draw_nodes(form: Form, rng: Random, size: int) -> Any:
    return NODES[form.box].draw(rng, Style(size, 1, rng.choice((3, 3 * size)) + size), ())


DIALECT = Dialect(
    pasted.names_for, build_nodes, write_nodes, lambda form, v: NODES[form.box].fault(v, ())
)


@dataclass(frozen=True)
class Plain(Kind):
    """Any plain data. The rules about it are the whole input's."""

    is_row: bool = False
    may_be_sorted: bool = False

    def draw(self, rng: Random, wish: Style, earlier: Arguments) -> Any:
        raise NotImplementedError("A made problem draws whole inputs.")

    def tiny(self, earlier: Arguments) -> Iterable[Any]:
        return ()

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        return None

    def read(self, written: Any) -> Any:
        return thawed(written)

    def traits(self, value: Any, earlier: Arguments) -> set[Trait]:
        repeats = is_numbers(value) and len(set(value)) < len(value)
        return sign_traits(flatten(value)) | ({Trait.DUPLICATE} if repeats else set())

    def orders(self) -> Sequence[Change]:
        return [sorted] * self.may_be_sorted

    def without_last(self) -> Sequence[Change]:
        return [lambda value: value[:-1]] * self.is_row


@dataclass(frozen=True, kw_only=True)
class MadeCases(Cases):
    inputs: Inputs

    @cached_property
    def _short(self) -> list[tuple[Arguments, frozenset[Trait]]]:
        return [(one, self.traits(one)) for one in self.inputs.by_label.get(SMALL, ())]

    @cached_property
    def on_leetcode(self) -> MadeCases:
        return self

    def fault(self, arguments: Arguments) -> str | None:
        return self.inputs.fault(arguments)

    def draw(self, rng: Random, style: Style) -> Arguments | None:
        tried = rng.sample(self._short, min(len(self._short), 12))
        return min(tried, key=lambda pair: len(pair[1] & style.avoid))[0] if tried else None

    def tiny(self) -> Iterator[Arguments]:
        return (one for one, _ in self._short[:40])

    def extremes(self, size: int) -> Iterator[Arguments]:
        return iter(self.inputs.by_label.get(LARGER, ()))

    def simpler(self, arguments: Arguments) -> Iterator[Arguments]:
        return self.inputs.simpler(arguments)

    def show(self, arguments: Arguments) -> tuple[tuple[str, str], ...]:
        return tuple(zip(self.specs, self.inputs.show(arguments), strict=True))

    def call_count(self, arguments: Arguments) -> int:
        return len(arguments[-1]) if self.inputs.made.is_class else 1

    def answer(self, arguments: Arguments) -> Any:
        return self.result_of(self.inputs.oracle.function, self.build(arguments))

    def build(self, arguments: Arguments, classes: NodeClasses = USUAL_CLASSES) -> Arguments:
        nodes = partial(build_nodes, classes=classes)
        return tuple(self.inputs.oracle.build(copied(arguments), nodes))

    def perform(self, function: Function, built: Arguments) -> Any:
        return self.inputs.oracle.perform(function, built)

    def result_of(self, function: Function, built: Arguments) -> Any:
        return observe(self.perform(function, built))


def made_cases(exercise: Exercise) -> MadeCases:
    inputs = Inputs(exercise, DIALECT, draw_nodes)
    made, family = inputs.made, inputs.made.families[0]
    kinds: Mapping[str, Kind] = {
        form.place: Plain(
            is_row := form.sort in ("many", "str")
            and len(made.families) == 1
            and not made.is_class,
            is_row and form.depth == 1 and form.leaf.is_number,
        )
        for form in family.forms
    }
    return MadeCases(kinds, inputs.oracle.function, tolerance=2e-7, inputs=inputs)
