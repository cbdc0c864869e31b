"""A drill's contract, as its cases.py states it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from drills.arrays.parameters import Array, Parameter
from drills.numerics.tolerance import Band, Tolerance

Arguments = tuple[Any, ...]
TOLERANCES = {
    "probabilities": Tolerance(floor=1e-12, floor32=1e-7),
    "logs": Tolerance(),
    "values": Tolerance(),
}


@dataclass(frozen=True)
class Drill:
    """Each function takes the drill's arguments; all but `rule` get them in their plain dtypes."""

    # By name, in the order of the call.
    parameters: Mapping[str, Parameter]
    # Under each label, a list of inputs: tuples, or bare values when there is one parameter.
    cases: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    # "logs" covers log-probabilities and losses. This picks the tolerance and the probes.
    result: Literal["probabilities", "logs", "values"] = "values"
    # The oracle. Left out, it is reference.py.
    expected: Callable[..., Any] | None = None
    tolerance: Tolerance | Callable[..., Tolerance] | None = None
    # Returns a sentence when an input breaks a rule that the parameters cannot state.
    rule: Callable[..., str | None] | None = None
    # Returns one random input, in place of drawing each parameter by itself.
    generate: Callable[[np.random.Generator], Any] | None = None
    # Where the oracle raises this, the solution must too.
    raises: type[Exception] | None = None
    # guard(size, *arguments): the lowest and highest result that log guards up to that size give.
    guard: Callable[..., Band] | None = None
    # accept(got, *arguments): lets through a right-shaped answer that breaks a tie differently.
    accept: Callable[..., bool] | None = None

    def pairs(self, arguments: Arguments) -> Iterator[tuple[Parameter, Any]]:
        return zip(self.parameters.values(), arguments, strict=True)

    def arrays(self, arguments: Arguments) -> Iterator[tuple[int, Array, Any]]:
        for index, (parameter, value) in enumerate(self.pairs(arguments)):
            if isinstance(parameter, Array):
                yield index, parameter, value

    def read(self, written: Sequence[Any]) -> Arguments:
        """Build the arguments, or raise ValueError naming the one that cannot be built."""
        if len(written) != len(self.parameters):
            raise ValueError(f"give a tuple of {len(self.parameters)} argument(s)")
        arguments = []
        for (name, parameter), value in zip(self.parameters.items(), written, strict=True):
            try:
                arguments.append(parameter.read(value))
            except ValueError as error:
                raise ValueError(f"{name} {error}") from None
        return tuple(arguments)

    def fault(self, arguments: Arguments) -> str | None:
        """The first rule of the contract that this input breaks."""
        for name, (parameter, value) in zip(self.parameters, self.pairs(arguments), strict=True):
            if fault := parameter.fault(value):
                return f"{name} {fault}"
        names, sizes = list(self.parameters), self.sizes(arguments)
        for index, array, value in self.arrays(arguments):
            shape = tuple(sizes[axis] for axis in array.axes_of(value))
            if value.shape != shape:
                return f"{names[index]} must have shape {shape} to match, not {value.shape}"
            count = sizes.get(array.into, np.inf)
            if array.holds == "indices" and not 0 <= value.min() <= value.max() < count:
                end = f"to {count - 1}" if array.into in sizes else "up"
                return f"{names[index]} must hold indices from 0 {end}"
        return self.rule(*arguments) if self.rule else None

    def sizes(self, arguments: Arguments) -> dict[str, int]:
        sizes: dict[str, int] = {}
        for _, array, value in self.arrays(arguments):
            sizes = dict(zip(array.axes_of(value), value.shape, strict=False)) | sizes
        return sizes

    def exact(self, arguments: Arguments) -> Arguments:
        """Copies of the arguments in their plain dtypes."""
        return tuple(
            value.astype(kind.allowed[0]) if isinstance(kind, Array) else _widened(value)
            for kind, value in self.pairs(arguments)
        )

    def tolerance_for(self, exact: Arguments) -> Tolerance:
        chosen = self.tolerance or TOLERANCES[self.result]
        return chosen(*exact) if callable(chosen) else chosen

    def write(self, arguments: Arguments) -> str:
        texts = (parameter.write(value) for parameter, value in self.pairs(arguments))
        return ", ".join(f"{n}={text}" for n, text in zip(self.parameters, texts, strict=True))


def _widened(value: Any) -> Any:
    return [chunk.astype(float) for chunk in value] if isinstance(value, list) else value


def replaced(arguments: Arguments, index: int, value: Any) -> Arguments:
    return (*arguments[:index], value, *arguments[index + 1 :])
