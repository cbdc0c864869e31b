"""Calling a made exercise's reference, and any solution in the same way. Child process only."""

import inspect
import math
import operator
import warnings
from collections.abc import Callable, Iterator, Mapping, MappingView
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any

lazy import numpy as np

from drills.core import pytorch
from drills.core.observation import DEEPEST, Fields, Steps, observe
from drills.core.solution import Function, Outcome, Solution, load_solution
from drills.core.spec import Arguments
from drills.making import twins
from drills.making.answers import same
from drills.making.forms import Form
from drills.making.made import Made
from drills.making.source import LEETCODE_CLASS
lazy from drills.core import tensors
lazy from drills.making.weights import give_weights, seed_everything

MOST_YIELDED = 50_000
# The reference answers each drawn input within this, which leaves a slower method its time.
QUICK_S = 0.01
EXAMPLE_S = 0.5
SCALARS = (type(None), bool, int, float, str)


@dataclass(frozen=True)
class Dialect:
    """What a kind of exercise adds to Python: names in scope, and linked lists and trees."""

    names_for: Callable[[str], Mapping[str, Any]] = lambda _: {"np": np}
    build_nodes: Callable[[Form, Any], Any] = lambda _, value: value
    write_nodes: Callable[[Any], Any] = lambda value: value
    node_fault: Callable[[Form, Any], str | None] = lambda *_: None


@dataclass
class Oracle:
    made: Made
    source: str
    name: str
    dialect: Dialect = field(default_factory=Dialect)

    @cached_property
    def _loaded(self) -> tuple[Function, dict[str, Any]]:
        scope: list[dict[str, Any]] = []

        def find(names: dict[str, Any]) -> Any:
            scope.append(names)
            if hasattr(names.get(LEETCODE_CLASS), self.name):
                holder = names[LEETCODE_CLASS]
                return lambda *values, **named: getattr(holder(), self.name)(*values, **named)
            return names.get(self.name)

        if self.in_torch:
            tensors.prepare()
        given = {**self.dialect.names_for(self.source), pytorch.TENSORS: self.in_torch}
        function = load_solution(self.source, self.name, find, given).function
        return tensors.given_arrays(function) if self.in_torch else function, scope[0]

    @cached_property
    def in_torch(self) -> bool:
        return pytorch.wants_tensors(self.source, self.name)

    @property
    def function(self) -> Function:
        return self._loaded[0]

    def build(self, arguments: Arguments, nodes: Callable[[Form, Any], Any] | None = None) -> Any:
        def make(form: Form, value: Any) -> Any:
            if form.sort == "nodes":
                return (nodes or self.dialect.build_nodes)(form, value)
            names = self._loaded[1]
            if form.sort == "code":
                return eval(value, {"np": np, "math": math, "operator": operator} | names)
            if issubclass(made := names[form.box], tuple):
                return made(**value)
            vars(instance := object.__new__(made)).update(value)
            return instance

        # A probe may ask about an input of another form, such as one row of a batch.
        family = self.made.family_of(arguments) or self.made.families[0]
        return tuple(f.build(v, make) for f, v in zip(family.forms, arguments, strict=True))

    def perform(self, function: Function, built: Arguments) -> Any:
        """Make the calls, and return what is to be compared."""
        made = self.made
        given = dict(zip(made.parameters, built, strict=True))
        calls = given.pop(made.parameters[-1]) if made.is_class else None
        if made.has_weights:
            seed_everything(0)
        result = self._call(function, given)
        if calls is not None:
            if made.has_weights:
                give_weights(result, *(self._instance(given, seed) for seed in (1, 2)))
            return self._played(result, calls)
        if made.in_place:
            return Fields({f"{n} afterwards": self._settled(given[n]) for n in made.in_place})
        result = self._settled(result)
        return _in_one_order(result, made.any_inner_order) if made.any_order else result

    def attempt(self, arguments: Arguments, limit: float = QUICK_S) -> Outcome:
        """What the reference does. Arithmetic that overflows or gives nan counts as raising."""
        function = self.function

        def call() -> Any:
            with warnings.catch_warnings():
                warnings.simplefilter("error", RuntimeWarning)
                return observe(self.perform(function, self.build(arguments)))

        return Solution(function).attempt(call, limit=limit)

    @cached_property
    def twins(self) -> list[Oracle]:
        """Other right solutions, to tell which answers hang on a guard or on a tie."""
        names_for = self.dialect.names_for
        dialect = replace(self.dialect, names_for=lambda text: {**names_for(text), **twins.NAMES})

        def twin(source: str) -> Oracle:
            return Oracle(self.made, source, self.name, dialect)

        def keeps_the_examples(source: str) -> bool:
            both = self, twin(source)
            pairs = ([one.attempt(e, EXAMPLE_S) for one in both] for e in self.made.examples)
            return all(not b.raised and same(a.value, b.value) for a, b in pairs)

        sources = [twins.edited(self.source, twins.smaller_guards, lambda _: True)]
        edits = [twins.unguarded_divisions]
        edits += [twins.other_tie_breaks] * (not twins.STATES_ITS_TIES.search(self.source))
        sources += [twins.edited(self.source, edit, keeps_the_examples) for edit in edits]
        return [twin(source) for source in sources if source]

    def instance(self, arguments: Arguments, seed: int) -> Any:
        given = zip(self.made.parameters[:-1], self.build(arguments), strict=False)
        return self._instance(dict(given), seed)

    def _instance(self, given: Mapping[str, Any], seed: int) -> Any:
        seed_everything(seed)
        return self._call(self.function, given)

    def _call(self, function: Function, given: Mapping[str, Any]) -> Any:
        values: list[Any] = []
        named: dict[str, Any] = {}
        for place, (name, value) in enumerate(given.items()):
            usual = self.made.defaults.get(name, inspect.Parameter.empty)
            if type(value) in SCALARS and type(usual) in SCALARS and value == usual:
                continue
            if len(values) == place and name not in self.made.by_keyword:
                values.append(value)
            else:
                named[name] = value
        return function(*values, **named)

    def _played(self, instance: Any, calls: list[list[Any]]) -> Steps:
        steps = Steps()
        for name, *rest in calls:
            if name == "forward" and not hasattr(instance, name):
                name = "__call__"
            result = getattr(instance, name)(*rest)
            result = None if type(result) is type(instance) else result
            result = rest if name in self.made.in_place else result
            steps.append(observe(self._settled(result), arrays=True))
        if names := self.made.attributes:
            steps.append(Fields({name: self._settled(getattr(instance, name)) for name in names}))
        return steps

    def _settled(self, value: Any, depth: int = 0) -> Any:
        """Sets, generators and nodes become lists."""
        if type(value) in SCALARS or depth > DEEPEST:
            return value
        if isinstance(value, set | frozenset):
            return _in_one_order([self._settled(item, depth + 1) for item in value], False)
        if isinstance(value, list | tuple | Iterator | MappingView):
            items = islice(value, MOST_YIELDED)  # type: ignore[arg-type]
            return [self._settled(item, depth + 1) for item in items]
        if isinstance(value, dict):
            return {key: self._settled(item, depth + 1) for key, item in value.items()}
        return self.dialect.write_nodes(value)


def _in_one_order(items: Any, inner: bool) -> Any:
    if not isinstance(items := observe(items), list):
        return items
    items = [_in_one_order(item, False) for item in items] if inner else items
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)
