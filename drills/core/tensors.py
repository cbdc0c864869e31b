"""Letting code that is written in PyTorch call, and be called by, code that works on arrays.

A tensor shares its array's memory, so a change in place is seen on both sides.
"""

import types
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from zlib import crc32

import numpy as np
import torch
from ml_dtypes import bfloat16

from drills.core.observation import DEEPEST

FUNCTIONS = (types.FunctionType, types.MethodType, partial)
OPERATORS = "add sub mul truediv floordiv pow matmul"
FORWARDED = [f"__{side}{name}__" for name in OPERATORS.split() for side in ("", "r")]
FORWARDED += ["__neg__", "__getitem__", "__setitem__", "__len__", "__iter__", "__float__"]


def prepare() -> None:
    """Set PyTorch up for a file that is about to be loaded."""
    torch.set_num_threads(1)
    torch.manual_seed(0)
    torch.set_default_dtype(torch.float64)
    # People write .float() for "the model's own type". Here that is the type of the input.
    torch.Tensor.float = lambda self: self.to(torch.get_default_dtype())


def given_arrays(code: Any) -> Any:
    """Make a function or class that works on tensors take and give arrays."""
    return _across(code, to_tensors=True)


def given_tensors(code: Any) -> Any:
    """Make a function or class that works on arrays take and give tensors."""
    return _across(code, to_tensors=False)


def _across(target: Any, to_tensors: bool, held: _Crossing | None = None) -> Any:
    if isinstance(target, _Across):
        return target if target._to_tensors == to_tensors else target._target
    return _Across(target, to_tensors, held or _Crossing(to_tensors))


class _Across:
    """A function, class or object of the other side."""

    _target: Any
    _to_tensors: bool
    # What its constructor was given, which any later call may change.
    _held: _Crossing

    def __init__(self, target: Any, to_tensors: bool, held: _Crossing) -> None:
        vars(self).update(_target=target, _to_tensors=to_tensors, _held=held)

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        crossing = _Crossing(self._to_tensors, self._held)
        with crossing.made():
            given, by_name = crossing.sent(arguments), dict(crossing.sent(tuple(named.items())))
            if self._to_tensors:
                torch.set_default_dtype(crossing.float_type)
            with _drawing_from([*given, *by_name.values()] if self._to_tensors else []):
                result = self._target(*given, **by_name)
            if isinstance(self._target, type):
                return _across(result, self._to_tensors, crossing)
            return crossing.received(result)

    def __getattr__(self, name: str) -> Any:
        return _Crossing(self._to_tensors, self._held).received(getattr(self._target, name))

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._target, name, _Crossing(self._to_tensors).sent(value))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Across) and self._target is other._target

    def __hash__(self) -> int:
        return id(self._target)

    def __bool__(self) -> bool:
        return bool(self._target)


@contextmanager
def _drawing_from(arguments: list[Any]) -> Iterator[None]:
    """Make torch.rand and its like follow the NumPy generator that a call is given."""
    rng = next((value for value in arguments if isinstance(value, np.random.Generator)), None)
    if rng is None:
        yield
        return
    state = rng.bit_generator.state
    seeded = torch.default_generator.manual_seed(crc32(repr(state).encode())).get_state()
    yield
    if rng.bit_generator.state == state and not torch.equal(seeded, torch.get_rng_state()):
        rng.random()


def _forwarded(name: str) -> Callable[..., Any]:
    def method(self: _Across, *arguments: Any) -> Any:
        if not hasattr(self._target, name):
            return NotImplemented
        return _Across(getattr(self._target, name), self._to_tensors, self._held)(*arguments)

    return method


for _name in FORWARDED:
    setattr(_Across, _name, _forwarded(_name))


class _Crossing:
    """What one call sends to the other side, so that its changes can be brought back."""

    def __init__(self, to_tensors: bool, held: _Crossing | None = None) -> None:
        self._to_tensors = to_tensors
        self._held = held or self
        # Each array or tensor that was sent, and what it became, under the id of either.
        self._pairs: dict[int, tuple[Any, Any]] = dict(held._pairs) if held else {}
        # Lists and dicts are converted where they stand, so that they stay the caller's own.
        self._containers: dict[int, Any] = dict(held._containers) if held else {}
        self._opened: set[int] = set()

    @property
    def float_type(self) -> torch.dtype:
        """What torch.zeros and its like should make, to suit the tensors that were sent."""
        sent = {theirs.dtype for _, theirs in self._pairs.values() if theirs.is_floating_point()}
        return torch.float32 if sent and torch.float64 not in sent else torch.float64

    @contextmanager
    def made(self) -> Iterator[None]:
        for container in list(self._containers.values()):
            self.sent(container)
        try:
            yield
        finally:
            self._opened.clear()
            for container in self._containers.values():
                _convert_items(container, self.received)
            for ours, theirs in self._pairs.values():
                _write_back(ours, theirs)

    def sent(self, value: Any) -> Any:
        if isinstance(value, np.ndarray if self._to_tensors else torch.Tensor):
            if id(value) not in self._pairs:
                theirs = _as_tensor(value) if self._to_tensors else _as_array(value)
                if theirs is value:
                    return value
                self._pairs[id(value)] = self._pairs[id(theirs)] = value, theirs
            return self._pairs[id(value)][1]
        if isinstance(value, np.generic) and self._to_tensors:
            return value.item()
        if isinstance(value, list | dict):
            if id(value) not in self._opened:
                self._opened.add(id(value))
                self._containers[id(value)] = value
                _convert_items(value, self.sent)
            return value
        if isinstance(value, tuple):
            return _like(value, map(self.sent, value))
        if isinstance(value, _Across) or (callable(value) and not isinstance(value, type)):
            return _across(value, not self._to_tensors)
        return value

    def received(self, value: Any, depth: int = 0) -> Any:
        inner = partial(self.received, depth=depth + 1)
        if isinstance(value, torch.Tensor if self._to_tensors else np.ndarray | np.generic):
            if pair := self._pairs.get(id(value)):
                _write_back(*pair)
                if tuple(pair[0].shape) == tuple(value.shape):
                    return pair[0]
            return _as_array(value)[()] if self._to_tensors else _as_tensor(value)
        if id(value) in self._containers or depth > DEEPEST:
            return value
        if isinstance(value, dict):
            return {key: inner(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return _like(value, map(inner, value))
        if isinstance(value, types.GeneratorType):
            return (inner(item) for item in value)
        if isinstance(value, (_Across, *FUNCTIONS)) or _is_a_drills(type(value)):
            return _across(value, self._to_tensors, self._held)
        return value


def _is_a_drills(kind: type) -> bool:
    return kind.__module__ == "solution" or kind.__module__.startswith("reference_")


def _like(sequence: list[Any] | tuple[Any, ...], items: Iterator[Any]) -> Any:
    if hasattr(sequence, "_make"):
        return sequence._make(items)
    return list(items) if isinstance(sequence, list) else tuple(items)


def _convert_items(container: Any, convert: Callable[[Any], Any]) -> None:
    for key in list(container) if isinstance(container, dict) else range(len(container)):
        container[key] = convert(container[key])


def _as_tensor(value: Any) -> Any:
    array = np.asarray(value)
    if array.dtype == bfloat16:
        return _as_tensor(array.astype(np.float32)).to(torch.bfloat16)
    if array.dtype.kind not in "biuf":
        return value
    if array.dtype.kind in "iu":
        array = array.astype(np.int64, copy=False)
    can_share = array.flags.writeable and all(stride >= 0 for stride in array.strides)
    return torch.from_numpy(array if can_share else array.copy())


def _as_array(tensor: torch.Tensor) -> Any:
    if tensor.dtype == torch.bfloat16:
        return tensor.to(torch.float32).numpy(force=True).astype(bfloat16)
    return (tensor.to_dense() if tensor.is_sparse else tensor).numpy(force=True)


def _write_back(ours: Any, theirs: Any) -> None:
    """Bring back a change that shared memory did not carry, as after `p.data = ...`."""
    if not isinstance(ours, np.ndarray) or theirs.data_ptr() == ours.ctypes.data:
        return
    if ours.flags.writeable and ours.shape == tuple(theirs.shape):
        ours[...] = _as_array(theirs)
