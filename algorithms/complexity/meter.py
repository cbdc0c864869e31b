"""The counters that a rewritten solution reports to, one for each place in its code."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, compress
from operator import length_hint
from types import FunctionType
from typing import Any

from algorithms.complexity import calls, operators
from algorithms.complexity.rules import hash_cost
from algorithms.complexity.sizes import HASHED, SEQUENCES, WORD_BITS, is_array, size

# How many items a built-in gets through in the time of one metered pass round a loop,
# from a container and from an iterator.
ITEMS_A_TICK = 40
PULLS_A_TICK = 8
MOST_TICKS = 2_100_000
MOST_PULLS = MOST_TICKS * PULLS_A_TICK
SYMBOLS = tuple(operators.OPERATORS)
OPERATIONS = tuple(operators.OPERATORS.values())
WORD = 2**WORD_BITS


class Exhausted(BaseException):
    """The run has cost too much. Not an Exception, so that `except Exception` lets it through."""


class Site:
    """One loop, call or operator. Counting each apart keeps a large n from hiding a small n²."""

    __slots__ = ("_allowance", "handles_text", "items", "sorted_in_order", "ticks")

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.ticks = 0
        self.items = 0.0
        self.sorted_in_order = 0
        self.handles_text = False
        self._allowance = iter(range(1, MOST_PULLS + 1))

    @property
    def _pulls(self) -> int:
        return MOST_PULLS - length_hint(self._allowance)

    @property
    def steps(self) -> float:
        return self.ticks + self._pulls + self.items

    @property
    def effort(self) -> float:
        """A stand-in for running time that is the same on every run."""
        return self.ticks + self._pulls / PULLS_A_TICK + self.items / ITEMS_A_TICK

    def tick(self) -> bool:
        self.ticks += 1
        if self.ticks > MOST_TICKS:
            raise Exhausted
        return True

    def charge(self, items: float) -> None:
        self.items += items
        if self.items > MOST_TICKS * ITEMS_A_TICK:
            raise Exhausted

    def copied(self, value: Any) -> Any:
        self.handles_text |= type(value) is str
        self.charge(size(value))
        return value

    def consumed(self, values: Any) -> Any:
        """Charge for reading all of something, which may be lazy."""
        if isinstance(values, Iterator):
            return self.counted(values)
        if isinstance(values, range):
            self.charge(len(values))
        return self.copied(values)

    def counted(self, values: Iterable[Any]) -> Iterator[Any]:
        """Charge for each item as it is read, since the reader may stop early."""
        return compress(values, chain(self._allowance, iter(_exhausted, None)))

    def metered(self, function: Any) -> Any:
        """Return what to call in place of `function`."""
        if function is len or function is range:
            return function
        if type(function) is FunctionType and function.__module__ == "solution":
            return function
        if function is max or function is min:
            return partial(self._extreme, function)
        if type(function) is partial:
            return partial(self.metered(function.func), *function.args, **function.keywords)
        found = calls.rule_for(function)
        return function if found is None else partial(calls.perform, self, *found)

    def _extreme(self, function: Any, /, *values: Any, **keywords: Any) -> Any:
        """`max(a, b)` is in most inner loops, so min and max skip the look-up of a rule."""
        if keywords.get("key"):
            keywords["key"] = self.metered(keywords["key"])
        if len(values) == 1:
            return function(self.consumed(values[0]), **keywords)
        return function(*values, **keywords)

    def operate(self, index: int, left: Any, right: Any) -> Any:
        result = OPERATIONS[index](left, right)
        if not (type(left) is type(right) is int and -WORD < left < WORD and -WORD < result < WORD):
            self.handles_text |= type(result) is str
            self.charge(operators.operator_cost(SYMBOLS[index], left, right, result))
        return result

    def find(self, item: Any, container: Any) -> bool:
        if isinstance(container, SEQUENCES):
            self.charge(operators.search_cost(container, item))
        elif is_array(container):
            self.charge(size(container))
        elif isinstance(container, HASHED):
            self.charge(hash_cost([item]))
        elif not hasattr(container, "__contains__") and hasattr(container, "__iter__"):
            container = self.counted(container)
        return item in container

    def indexed(self, container: Any) -> Any:
        """One index is one step, except into a deque, an array, or the likes of np.r_."""
        kind = type(container)
        if kind is list or not (kind is deque or kind.__module__.startswith("numpy")):
            return container
        return _Watched(self.charge, container)

    def watched(self, container: Any) -> Any:
        self.handles_text |= type(container) is str
        return _Watched(self.charge, container) if size(container) else container

    def keys(self) -> _Keys:
        return _Keys()


def _exhausted() -> int:
    raise Exhausted


class _Keys:
    """Turns what stands between brackets, slices included, into a value."""

    def __getitem__(self, key: Any) -> Any:
        return key


class _Watched:
    def __init__(self, charge: Callable[[float], None], container: Any) -> None:
        self._charge = charge
        self._container = container

    def __getitem__(self, key: Any) -> Any:
        result = self._container[key]
        self._charge(operators.read_cost(self._container, key, result))
        return result

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(key, slice) and isinstance(value, Iterator):
            value = list(value)
        self._charge(operators.write_cost(self._container, key, value))
        self._container[key] = value

    def __delitem__(self, key: Any) -> None:
        if isinstance(key, slice):
            self._charge(operators.write_cost(self._container, key, ()))
        else:
            self._charge(operators.shift_cost(self._container, key))
        del self._container[key]
