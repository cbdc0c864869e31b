"""What an exercise's cases.py states: its legal inputs, its calls, and what counts as right."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from drills.core.arguments import parse_arguments
from drills.core.calls import Calls, play
from drills.core.errors import Refused
from drills.core.observation import Difference, first_difference, observe
from drills.core.solution import Function
from drills.core.spec import Arguments, Spec, replaced


class Contract(ABC):
    @property
    @abstractmethod
    def specs(self) -> Mapping[str, Spec[Any]]:
        """By name, in the order of the call."""

    def pairs(self, arguments: Arguments) -> Iterator[tuple[Spec[Any], Any]]:
        return zip(self.specs.values(), arguments, strict=True)

    def read(self, written: Sequence[Any]) -> Arguments:
        """Turn literals into arguments, or raise ValueError naming the one at fault."""
        if len(written) != len(self.specs):
            raise ValueError(f"give a tuple of {len(self.specs)} argument(s)")
        arguments = []
        for (name, spec), value in zip(self.specs.items(), written, strict=True):
            try:
                arguments.append(spec.read(value))
            except ValueError as error:
                raise ValueError(f"{name} must {error}") from None
        return tuple(arguments)

    def fault(self, arguments: Arguments) -> str | None:
        """The first rule that this input breaks."""
        for place, (name, spec) in enumerate(self.specs.items()):
            if fault := spec.fault(arguments[place], arguments[:place]):
                return f"{name} must {fault}"
        return None

    def checked(self, written: Sequence[Any]) -> Arguments:
        arguments = self.read(written)
        if fault := self.fault(arguments):
            raise ValueError(fault)
        return arguments

    def parse(self, text: str, defaults: Mapping[str, Any] = {}) -> Arguments:
        """Read an input that was typed, or written by `write`. Raises Refused."""
        try:
            return self.checked(parse_arguments(text, list(self.specs), defaults))
        except ValueError as error:
            raise Refused(f"This exercise does not allow that input: {error}.") from None

    def write(self, arguments: Arguments) -> str:
        texts = (spec.write(value) for spec, value in self.pairs(arguments))
        return ", ".join(f"{name}={text}" for name, text in zip(self.specs, texts, strict=True))

    def show(self, arguments: Arguments) -> tuple[tuple[str, str], ...]:
        texts = (spec.show(value) for spec, value in self.pairs(arguments))
        return tuple(zip(self.specs, texts, strict=True))

    def simpler(self, arguments: Arguments) -> Iterator[Arguments]:
        """Legal inputs that are easier to work out by hand."""
        for place, (spec, value) in reversed(list(enumerate(self.pairs(arguments)))):
            candidates = (replaced(arguments, place, new) for new in spec.simpler(value))
            yield from (candidate for candidate in candidates if not self.fault(candidate))

    def build(self, arguments: Arguments) -> Arguments:
        return tuple(spec.build(value) for spec, value in self.pairs(arguments))

    @property
    def has_calls(self) -> bool:
        return isinstance(next(reversed(list(self.specs.values())), None), Calls)

    def perform(self, function: Function, built: Arguments) -> Any:
        """Make the calls of one case. This runs against the solution's clock."""
        return play(function(*built[:-1]), built[-1]) if self.has_calls else function(*built)

    def observe(self, result: Any) -> Any:
        return observe(result)

    def difference(self, got: Any, expected: Any, arguments: Arguments) -> Difference | None:
        return None if got == expected else first_difference(got, expected)

    def show_result(self, value: Any) -> str:
        return repr(value)
