"""A drill's contract, as its cases.py states it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import GeneratorType
from typing import Any, Literal

from drills.arrays.axes import Axes, solved, ties_in_words
from drills.arrays.specs.array import ANY_SHAPE, Array
from drills.arrays.specs.containers import Arrays, Chunks, Dict
from drills.arrays.specs.parameter import Parameter, Part
from drills.arrays.specs.plain import Choice, Number
from drills.arrays.writing import brief
from drills.core.calls import play
from drills.core.contract import Contract
from drills.core.observation import Fields, Steps, observe
from drills.core.solution import Function
from drills.core.spec import Arguments
from drills.numerics.tolerance import Band, Tolerance

TOLERANCES = {
    "probabilities": Tolerance(floor=1e-12, floor32=1e-7),
    "logs": Tolerance(),
    "values": Tolerance(),
}


@dataclass(frozen=True)
class Drill(Contract):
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
    # generate(rng) or generate(rng, size) returns one input, in place of each spec's draw.
    generate: Callable[..., Any] | None = None
    # Where the oracle raises this, the solution must too.
    raises: type[Exception] | None = None
    # guard(size, *arguments): the lowest and highest result that log guards up to that size give.
    guard: Callable[..., Band] | None = None
    # accept(got, *arguments): lets through a right-shaped answer that breaks a tie differently.
    accept: Callable[..., bool] | None = None
    # Under a parameter's name, the code for a result that is right for a multiple of it.
    scaled: Mapping[str, str] = field(default_factory=dict)
    axes: Axes = field(default_factory=dict)
    # The name of the result, or of each part of a tuple, for the report.
    returns: str | Sequence[str] = ()
    # Whether each array of the result must have the dtype that the reference gives it.
    keeps_dtype: bool = False
    # The parameters that a solution is meant to change. They are compared afterwards.
    in_place: Sequence[str] = ()
    # script(function, *arguments) makes the calls, and returns the result or yields one each step.
    script: Callable[..., Any] | None = None
    # Under a mistake's code, check(function, *arguments) returns a sentence if a property fails.
    checks: Mapping[str, Callable[..., str | None]] = field(default_factory=dict)
    # False when many results are right, so that the checks alone decide.
    compare: bool = True
    # The length of the long inputs, or 0 for none.
    long: int = 70
    # More long inputs, written as in `cases`. A diagnosis uses them only if nothing else fails.
    long_cases: Sequence[Any] = ()

    @property
    def specs(self) -> Mapping[str, Parameter]:
        return self.parameters

    @cached_property
    def is_formula(self) -> bool:
        """One call on plain arrays and numbers, which is what the probes for scores understand."""
        options = self.axes, self.returns, self.keeps_dtype, self.in_place, self.script, self.checks
        return not any(options) and all(
            type(spec) in (Number, Choice, Chunks)
            or (type(spec) is Array and (spec.axes == ANY_SHAPE or ANY_SHAPE not in spec.names))
            for spec in self.parameters.values()
        )

    def pairs(self, arguments: Arguments) -> Iterator[tuple[Parameter, Any]]:
        return zip(self.parameters.values(), arguments, strict=True)

    def arrays(self, arguments: Arguments) -> Iterator[tuple[int, Array, Any]]:
        for index, (parameter, value) in enumerate(self.pairs(arguments)):
            if isinstance(parameter, Array):
                yield index, parameter, value

    def walk(self, arguments: Arguments) -> Iterator[Part]:
        for (name, spec), value in zip(self.parameters.items(), arguments, strict=True):
            yield from spec.walk(value, name)

    def fault(self, arguments: Arguments) -> str | None:
        if fault := super().fault(arguments) or self._mismatch(arguments):
            return fault
        return self.rule(*arguments) if self.rule else None

    def _mismatch(self, arguments: Arguments) -> str | None:
        """How the arguments disagree about an axis, if they do."""
        sizes = self.sizes(arguments)
        shared: dict[str, Any] = {}
        for name, spec, value in self.walk(arguments):
            if isinstance(spec, Arrays):
                shapes = {key: array.shape for key, array in value.items()}
                if shared.setdefault("shapes", shapes) != shapes:
                    return f"{name} must have these keys and shapes to match: {shared['shapes']}"
            if not isinstance(spec, Array):
                for axis, length in spec.lengths(value):
                    if length != sizes[axis]:
                        return f"{name} gives {axis} the length {length}, and not {sizes[axis]}"
                continue
            axes = zip(spec.axes_of(value), value.shape, strict=True)
            shape = tuple(sizes.get(axis, length) for axis, length in axes)
            if value.shape != shape:
                return f"{name} must have shape {shape} to match, not {value.shape}"
            if spec.names[0] == ANY_SHAPE and not self.is_formula:
                leading = value.ndim - len(spec.names) + 1
                if shared.setdefault("leading", leading) != leading:
                    return f"{name} must have the same leading axes as the other arrays"
            count = sizes.get(spec.into, float("inf"))
            if spec.holds == "indices" and ((value < 0) | (value >= count)).any():
                end = f"to {count - 1}" if spec.into in sizes else "up"
                return f"{name} must hold indices from 0 {end}"
        return ties_in_words(self.axes) if self.axes and solved(self.axes, sizes) is None else None

    def sizes(self, arguments: Arguments) -> dict[str, int]:
        sizes: dict[str, int] = {}
        for _, spec, value in self.walk(arguments):
            for axis, length in spec.lengths(value):
                sizes.setdefault(axis, length)
        return sizes

    def exact(self, arguments: Arguments) -> Arguments:
        """Copies of the arguments in their plain dtypes."""
        return tuple(spec.exact(value) for spec, value in self.pairs(arguments))

    def tolerance_for(self, exact: Arguments) -> Tolerance:
        chosen = self.tolerance or TOLERANCES[self.result]
        return chosen(*exact) if callable(chosen) else chosen

    def show(self, arguments: Arguments) -> tuple[tuple[str, str], ...]:
        """Each entry of a dict has a row of its own."""
        rows = []
        for (name, spec), value in zip(self.parameters.items(), arguments, strict=True):
            parts = spec.parts(value) if isinstance(spec, Dict | Arrays) else [("", spec, value)]
            rows += [(name + subscript, inner.show(item)) for subscript, inner, item in parts]
        return tuple(rows)

    def perform(self, function: Function, built: Arguments) -> Any:
        if self.script:
            result = self.script(function, *built)
        elif self.has_calls:
            return play(function(*built[:-1]), built[-1], arrays=True)
        else:
            result = function(*built)
        if self.script and isinstance(result, GeneratorType):
            return Steps(self.observe(self.named(step)) for step in result)
        if not self.in_place:
            return self.named(result)
        after = dict(zip(self.parameters, built, strict=True))
        changed = {f"{name} afterwards": after[name] for name in self.in_place}
        return Fields({"result": self.named(result)} | changed if self.returns else changed)

    def named(self, result: Any) -> Any:
        if isinstance(self.returns, str):
            return Fields({self.returns: result})
        fits = isinstance(result, tuple | list) and len(result) == len(self.returns) > 0
        return Fields(zip(self.returns, result, strict=True)) if fits else result

    def observe(self, result: Any) -> Any:
        return observe(result, arrays=True)

    def show_result(self, value: Any) -> str:
        return brief(value)
