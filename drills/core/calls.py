"""A sequence of method calls as an argument, so that a class is graded as a function is."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from drills.core.observation import Steps, observe
from drills.core.shrink import shorter
from drills.core.spec import Arguments, Spec, replaced

# A method's name, and then its arguments.
Call = list[Any]


@dataclass(frozen=True)
class Calls[Wish](Spec[Wish]):
    """`methods` gives each method's parameters. The arguments before this go to the constructor."""

    methods: Mapping[str, Mapping[str, Spec[Wish]]]

    def count(self, rng: Random, wish: Wish) -> int:
        """How many calls to draw."""
        return rng.randint(1, 2 * getattr(wish, "size", 4) or 1)

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> list[Call]:
        return [
            [name, *(spec.draw(rng, wish, earlier) for spec in self.methods[name].values())]
            for name in rng.choices(list(self.methods), k=self.count(rng, wish))
        ]

    def read(self, written: Any) -> list[Call]:
        if fault := self._form_fault(written):
            raise ValueError(fault)
        return [[call[0], *(spec.read(v) for spec, v in self._pairs(call))] for call in written]

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if fault := self._form_fault(value):
            return fault
        for call in value:
            for (name, spec), given in zip(self.methods[call[0]].items(), call[1:], strict=True):
                if fault := spec.fault(given, earlier):
                    return f"be legal: in {call[0]}, {name} must {fault}"
        return None

    def write(self, value: Sequence[Call]) -> str:
        calls = ([repr(call[0]), *(s.write(v) for s, v in self._pairs(call))] for call in value)
        return f"[{', '.join(f'[{", ".join(call)}]' for call in calls)}]"

    def show(self, value: Sequence[Call]) -> str:
        return "\n".join(
            f"{step}. {call[0]}({', '.join(spec.show(v) for spec, v in self._pairs(call))})"
            for step, call in enumerate(value, 1)
        )

    def simpler(self, value: list[Call]) -> Iterator[list[Call]]:
        yield from shorter(value)
        for step, call in enumerate(value):
            for place, (spec, given) in enumerate(self._pairs(call), 1):
                for new in spec.simpler(given):
                    changed = list(replaced(tuple(call), place, new))
                    yield [*value[:step], changed, *value[step + 1 :]]

    def build(self, value: Sequence[Call]) -> list[Call]:
        return [[call[0], *(spec.build(v) for spec, v in self._pairs(call))] for call in value]

    def _pairs(self, call: Call) -> Iterator[tuple[Spec[Wish], Any]]:
        return zip(self.methods[call[0]].values(), call[1:], strict=True)

    def _form_fault(self, value: Any) -> str | None:
        def fits(call: Any) -> bool:
            named = isinstance(call, list | tuple) and bool(call) and isinstance(call[0], str)
            return named and call[0] in self.methods and len(call) == 1 + len(self.methods[call[0]])

        if isinstance(value, list) and value and all(map(fits, value)):
            return None
        forms = (f"[{', '.join([repr(name), *specs])}]" for name, specs in self.methods.items())
        return f"be a list of one or more calls, each {' or '.join(forms)}"


def play(instance: Any, calls: Sequence[Call], arrays: bool = False) -> Steps:
    """Each result is copied at once, since a later call may change it."""
    return Steps(observe(getattr(instance, name)(*rest), arrays=arrays) for name, *rest in calls)
