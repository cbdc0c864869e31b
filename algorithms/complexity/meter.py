"""The counters that a rewritten solution reports to, one for each place in its code."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, compress
from operator import length_hint
from types import FunctionType
from typing import Any

from algorithms.complexity import calls, operators
from algorithms.complexity.items import (
    COPIED,
    HASHED,
    ITEMS_A_TICK,
    SEQUENCES,
    WORD_BITS,
    halvings,
    is_array,
    is_sorted_container,
    size,
)
from algorithms.complexity.memory import Made, Memory
from algorithms.complexity.rules import hash_cost

# How many items a built-in pulls from an iterator in the time of one metered pass round a loop.
PULLS_A_TICK = 8
MOST_TICKS = 2_100_000
MOST_PULLS = MOST_TICKS * PULLS_A_TICK
SYMBOLS = tuple(operators.OPERATORS)
OPERATIONS = tuple(operators.OPERATORS.values())
WORD = 2**WORD_BITS
# Memory is looked at three times as a count doubles, so at like moments at every size.
LOOK_RATIO = 2 ** (1 / 3)


class Exhausted(BaseException):
    """The run has cost too much. Not an Exception, so that `except Exception` lets it through."""


class Site:
    """One loop, call or operator. Counting each apart keeps a large n from hiding a small n²."""

    def __init__(self, line: int, memory: Memory) -> None:
        self.line, self._memory = line, memory
        self.leave = memory.leave
        self.reset()

    def reset(self) -> None:
        self.ticks = 0
        self.items = 0.0
        self.sorted_in_order = 0
        self.handles_text = False
        # It called library code whose cost is not known.
        self.guessed = False
        self.largest = Made(self.line)
        self._next_look = 1.0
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
        if self.ticks >= self._next_look:
            if self.ticks > MOST_TICKS:
                raise Exhausted
            self._next_look = min(self._next_look * LOOK_RATIO, MOST_TICKS)
            self._memory.look()
        return True

    def enter(self) -> bool:
        self._memory.enter()
        return self.tick()

    def made(self, value: Any) -> Any:
        """Remember the largest value made here, which may never be given a name."""
        if isinstance(value, COPIED) or is_array(value) or is_sorted_container(value):
            items = 0 if getattr(value, "base", None) is not None else size(value)
            if items >= self.largest.items:
                self.largest.items, self.largest.value = items, value
        return value

    def borrow(self, items: int) -> None:
        self.largest.borrowed = max(self.largest.borrowed, items)

    def charge(self, items: float) -> None:
        self.items += items
        if self.items > MOST_TICKS * ITEMS_A_TICK:
            raise Exhausted

    def copied(self, value: Any) -> Any:
        self.handles_text |= type(value) is str
        self.charge(size(value))
        return self.made(value)

    def unpacked(self, values: Any) -> Any:
        """`*values` reads them all, and holds them all."""
        return self.copied(tuple(self.consumed(values)))

    def consumed(self, values: Any) -> Any:
        """Charge for reading all of something, which may be lazy."""
        if isinstance(values, Iterator):
            return self.counted(values)
        if isinstance(values, range):
            self.charge(len(values))
        self.handles_text |= type(values) is str
        self.charge(size(values))
        return values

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
            self.charge(cost := operators.operator_cost(SYMBOLS[index], left, right, result))
            if cost and type(result) is int and (bits := size(result)) > self.largest.items:
                self.largest.items, self.largest.value = bits, result
            elif cost:
                self.made(result)
        return result

    def find(self, item: Any, container: Any) -> bool:
        if isinstance(container, SEQUENCES):
            self.charge(operators.search_cost(container, item))
        elif is_array(container):
            self.charge(size(container))
        elif isinstance(container, HASHED):
            self.charge(hash_cost([item]))
        elif is_sorted_container(container):
            self.charge(halvings(len(container)))
        elif not hasattr(container, "__contains__") and hasattr(container, "__iter__"):
            container = self.counted(container)
        return item in container

    def indexed(self, container: Any) -> Any:
        """One index is one step, except into a deque, a sorted container or NumPy's objects."""
        kind = type(container)
        if kind is list or kind is str or kind is dict:
            return container
        if kind is deque or is_sorted_container(container) or kind.__module__.startswith("numpy"):
            return _Watched(self, container)
        return container

    def watched(self, container: Any) -> Any:
        self.handles_text |= type(container) is str
        return _Watched(self, container) if size(container) else container

    def keys(self) -> _Keys:
        return _Keys()


def _exhausted() -> int:
    raise Exhausted


class _Keys:
    """Turns what stands between brackets, slices included, into a value."""

    def __getitem__(self, key: Any) -> Any:
        return key


class _Watched:
    def __init__(self, site: Site, container: Any) -> None:
        self._charge, self._made = site.charge, site.made
        self._container = container

    def __getitem__(self, key: Any) -> Any:
        result = self._container[key]
        self._charge(operators.read_cost(self._container, key, result))
        return self._made(result)

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(key, slice) and isinstance(value, Iterator):
            value = self._made(list(value))
        self._charge(operators.write_cost(self._container, key, value))
        self._container[key] = value

    def __delitem__(self, key: Any) -> None:
        if isinstance(key, slice):
            self._charge(operators.write_cost(self._container, key, ()))
        else:
            self._charge(operators.shift_cost(self._container, key))
        del self._container[key]
