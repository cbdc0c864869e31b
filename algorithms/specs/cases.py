"""A problem's contract: the kind of each argument, and the brute force that knows the answer."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, Self

from algorithms.specs import answers
from algorithms.specs.flaws import Flawed
from algorithms.specs.kind import Kind, Style, Trait, copied
from algorithms.specs.nodes import USUAL_CLASSES, NodeClasses, is_node, nodes_of
from algorithms.specs.simpler import simpler
from drills.core.contract import Contract
from drills.core.observation import Difference, observe
from drills.core.spec import Arguments

# A sentence for the learner, and the test behind it.
Rules = Mapping[str, Callable[..., object]]


@dataclass(frozen=True)
class Cases(Contract):
    """docs/writing-problems.md describes each option."""

    # The kind of each argument, under its parameter's name, in the order of the call.
    arguments: Mapping[str, Kind]
    brute_force: Callable[..., Any]
    # Tried first. Each label says what is special about its tuple of arguments.
    named: Mapping[str, Arguments] = field(default_factory=dict)
    # Tried last: inputs at the limits that the kinds' own extremes miss.
    limits: Sequence[Arguments] = ()
    # What the kinds cannot say. Each test takes all the arguments.
    rules: Rules = field(default_factory=dict)
    # Whether the result's items, and the items inside each of those, may come in any order.
    any_order: bool = False
    any_inner_order: bool = False
    # A float this near the answer is right, however small the answer.
    tolerance: float = 1e-9
    _: KW_ONLY
    # The kind of a result that is made of nodes.
    returns: Kind | None = None
    # The argument that holds the answer after the call.
    changes: str = ""
    # Where several answers are right. Each test takes the result, the answer and the arguments.
    right_if: Rules = field(default_factory=dict)
    # Takes a Random and the arguments that the kinds drew, and returns those to use.
    redraw: Callable[..., Arguments] | None = None
    # Where the answer grows exponentially: most inputs get no more items than this.
    usual_size: int = 16
    # LeetCode's limits, where they are narrower.
    leetcode: Mapping[str, Kind] = field(default_factory=dict)
    leetcode_rules: Rules = field(default_factory=dict)
    # LeetCode's judge compares results as it prints them, which hides some wrong types.
    as_printed: bool = False

    @property
    def specs(self) -> Mapping[str, Kind]:
        return self.arguments

    @cached_property
    def kinds(self) -> Sequence[Kind]:
        return tuple(self.specs.values())

    @property
    def result_kind(self) -> Kind | None:
        return self.specs[self.changes] if self.changes else self.returns

    @cached_property
    def on_leetcode(self) -> Self:
        """The same problem, as LeetCode judges it."""
        narrow = replace(
            self,
            arguments={**self.arguments, **self.leetcode},
            rules={**self.rules, **self.leetcode_rules},
            as_printed=True,
        )
        named = {label: each for label, each in self.named.items() if not narrow.fault(each)}
        return replace(narrow, named=named, limits=[a for a in self.limits if not narrow.fault(a)])

    def option_fault(self) -> str | None:
        """Say how to mend an option that the problem's author got wrong."""
        if strays := {*self.leetcode, *filter(None, [self.changes])} - self.arguments.keys():
            return f"`changes` and `leetcode` name parameters, and {min(strays)} is not one"
        if not isinstance(self.returns, Kind | None):
            return "set `returns` to a kind, such as Tree()"
        return None

    def fault(self, arguments: Arguments) -> str | None:
        return super().fault(arguments) or next(
            (rule for rule, holds in self.rules.items() if not holds(*arguments)), None
        )

    def draw(self, rng: Random, style: Style) -> Arguments | None:
        """Return a legal input, or None if this draw did not give one."""
        arguments: Arguments = ()
        for kind in self.kinds:
            value = kind.draw(rng, style, arguments)
            if kind.fault(value, arguments):
                return None
            arguments += (value,)
        if self.redraw:
            return self._redrawn(rng, arguments)
        return arguments if self._keeps_rules(arguments) else None

    def tiny(self) -> Iterator[Arguments]:
        every = self._combined(lambda kind, earlier: kind.tiny(earlier))
        return (arguments for arguments in every if self._keeps_rules(arguments))

    def extremes(self, size: int) -> Iterator[Arguments]:
        rng = Random(size)
        for arguments in self._combined(lambda kind, earlier: kind.extremes(size, earlier)):
            if self._keeps_rules(arguments):
                yield arguments
            elif self.redraw and (other := self._redrawn(rng, arguments)):
                yield other

    def simpler(self, arguments: Arguments) -> Iterator[Arguments]:
        return (each for each in simpler(self.kinds, arguments) if not self.fault(each))

    def size(self, arguments: Arguments) -> int:
        """The number of items in the largest argument."""
        return max(kind.size(value) for kind, value in zip(self.kinds, arguments, strict=True))

    def call_count(self, arguments: Arguments) -> int:
        return len(arguments[-1]) if self.has_calls else 1

    def traits(self, arguments: Arguments) -> frozenset[Trait]:
        found: set[Trait] = set()
        for place, kind in enumerate(self.kinds):
            found |= kind.traits(arguments[place], arguments[:place])
        if not self.has_calls:
            if any(k.is_empty(value) for k, value in zip(self.kinds, arguments, strict=True)):
                found.add(Trait.EMPTY)
            if self.kinds[0].is_single(arguments[0]):
                found.add(Trait.SINGLE)
        return frozenset(found)

    def answer(self, arguments: Arguments) -> Any:
        result = self.brute_force(*copied(arguments))
        return self._written(result) if is_node(result) else observe(result, sets=True)

    def build(self, arguments: Arguments, classes: NodeClasses = USUAL_CLASSES) -> Arguments:
        built: Arguments = ()
        for kind, value in zip(self.kinds, arguments, strict=True):
            live = kind.make(value, built, classes)
            built += (live,) * kind.passed
        return built

    def result_of(self, function: Callable[..., Any], built: Arguments) -> Any:
        """Make the calls, and write down what they gave."""
        given = list(nodes_of(built[0])) if self.returns and is_node(built[0]) else []
        result = self.perform(function, built)
        if self.changes:
            result = built[list(self.specs).index(self.changes)]
        return result if isinstance(result, Flawed) else self._written(result, given)

    def difference(self, got: Any, expected: Any, arguments: Arguments) -> Difference | None:
        found = self.mismatch(got, expected)
        if found and self.right_if and not answers.misfit(got, expected):
            broken = answers.broken_rule(self.right_if, got, expected, arguments)
            return Difference("", got, expected, f"breaks a rule: {broken}") if broken else None
        return found

    def mismatch(self, got: Any, expected: Any) -> Difference | None:
        """How the result differs from this one answer."""
        if got == expected:
            return None
        if self.as_printed and answers.prints_alike(got, expected, bool(self.result_kind)):
            return None
        if isinstance(got, Flawed):
            return Difference("", got, expected, got.flaw.value)
        if self.any_order and isinstance(got, list) and isinstance(expected, list):
            return answers.unordered(got, expected, self.any_inner_order, self.tolerance)
        found = answers.ordered(got, expected, self.tolerance)
        if found and (kind := self.result_kind) and type(got) is type(expected) is list:
            return kind.placed(found, got, expected)
        return found

    def show_result(self, value: Any) -> str:
        kind = self.result_kind
        return (kind and kind.picture(value)) or repr(value)

    def _written(self, result: Any, given: Sequence[Any] = ()) -> Any:
        if kind := self.result_kind:
            result = kind.notation(result, given)
        elif is_node(result):
            result = answers.unannounced(result)
        return result if isinstance(result, Flawed) else answers.plain(result, self.any_order)

    def _redrawn(self, rng: Random, arguments: Arguments) -> Arguments | None:
        other = self.redraw(rng, *copied(arguments)) if self.redraw else arguments
        return None if self.fault(other := self.read(other)) else other

    def _keeps_rules(self, arguments: Arguments) -> bool:
        return all(holds(*arguments) for holds in self.rules.values())

    def _combined(
        self, values: Callable[[Kind, Arguments], Iterable[Any]], earlier: Arguments = ()
    ) -> Iterator[Arguments]:
        """Every input that takes one of these values, a legal one, for each argument."""
        if len(earlier) == len(self.kinds):
            yield earlier
            return
        kind = self.kinds[len(earlier)]
        for value in values(kind, earlier):
            if not kind.fault(value, earlier):
                yield from self._combined(values, (*earlier, value))
