"""How each kind of library call is run and charged."""

import functools
import itertools
import operator
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from algorithms.complexity import arrays
from algorithms.complexity.items import deep_size, halvings, size
from algorithms.complexity.operators import operator_cost, shift_cost

FEW_RUNS = 8
# More arguments than this to zip() are the rows of something that grows.
FEW_ZIPPED = 3


class Account(Protocol):
    sorted_in_order: int
    handles_text: bool
    guessed: bool

    def charge(self, items: float) -> None: ...
    def borrow(self, items: int) -> None: ...
    def made(self, value: Any) -> Any: ...
    def consumed(self, values: Any) -> Any: ...
    def counted(self, values: Iterable[Any]) -> Iterator[Any]: ...
    def metered(self, function: Any) -> Any: ...


@dataclass(slots=True)
class Call:
    account: Account
    function: Any
    # A method's own object comes first.
    args: list[Any]
    keywords: dict[str, Any]

    def run(self, cost: float = 0) -> Any:
        self.account.charge(cost)
        return self.function(*self.args, **self.keywords)

    def argument(self, position: int, name: str, default: Any = None) -> Any:
        return (
            self.args[position] if position < len(self.args) else self.keywords.get(name, default)
        )


Rule = Callable[[Call], Any]


def hash_cost(keys: Iterable[Any]) -> int:
    """A look-up is one step, but a tuple is hashed afresh every time."""
    return sum(len(key) for key in keys if type(key) is tuple)


def priced(cost: Callable[..., float]) -> Rule:
    return lambda call: call.run(cost(*call.args))


def reads_all(call: Call, first: int = 0) -> Any:
    call.args[first:] = map(call.account.consumed, call.args[first:])
    return call.run()


def reads_others(call: Call) -> Any:
    return reads_all(call, first=1)


def writes(call: Call) -> Any:
    result = call.run()
    call.account.charge(size(result))
    return result


def unknown(reads: bool) -> Rule:
    """For library code with no rule: it writes any new result, and may read what it is given."""

    def rule(call: Call) -> Any:
        call.account.guessed = True
        result = reads_all(call) if reads else call.run()
        if sys.getrefcount(result) <= _ONE_REFERENCE:
            call.account.charge(size(result))
        return result

    return rule


def _references_to_new() -> int:
    result: list[int] = []
    return sys.getrefcount(result)


_ONE_REFERENCE = _references_to_new()


def sorts_in(call: Call) -> Any:
    """Many items join a sorted container, which a call may also be making."""
    added = [list(value) if isinstance(value, Iterator) else value for value in call.args]
    call.args[:] = added
    count = size(added[-1]) if added else 0
    return call.run(count * halvings(sum(map(size, added))))


def sums(call: Call) -> Any:
    start = call.argument(1, "start")
    if isinstance(start, list | tuple):
        return functools.reduce(call.account.metered(operator.add), call.args[0], start)
    return reads_all(call)


def streams(call: Call) -> Any:
    """A lazy reader pays for the items it pulls, and for the function it applies to them."""
    account, first = call.account, call.argument(0, "iterable")
    for index, value in enumerate(call.args):
        if callable(value):
            call.args[index] = account.metered(value)
        elif isinstance(value, Iterable) and (index < 2 or call.function is not functools.reduce):
            call.args[index] = account.counted(value)
    numbers = isinstance(first, list) and bool(first) and type(first[0]) is int
    if call.function is itertools.accumulate and len(call.args) == 1 and not numbers:
        call.keywords["func"] = account.metered(call.keywords.get("func") or operator.add)
    return call.run()


def zips(call: Call) -> Any:
    """Each column of zip(*rows) costs as many steps as there are rows."""

    def paid_for(column: tuple[Any, ...]) -> tuple[Any, ...]:
        call.account.charge(len(column))
        return column

    return map(paid_for, call.run()) if len(call.args) > FEW_ZIPPED else call.run()


def flattens(call: Call) -> Any:
    return call.account.counted(call.run())


def sorts(call: Call) -> Any:
    """Timsort merges the runs that it finds: n steps on ordered input, n log n on shuffled."""
    given, key = call.args[0], call.keywords.get("key")
    keys: list[Any] = []
    if call.function is sorted:
        call.args[0] = list(given)
    if key:

        def recorded(item: Any) -> Any:
            keys.append(key(item))
            return keys[-1]

        call.keywords["key"] = recorded
    else:
        keys = list(call.args[0])
    result = call.run()
    if key or call.function is not sorted:
        call.account.borrow(max(len(keys), deep_size(keys) if key else 0))
    runs = _runs(keys[::-1] if call.keywords.get("reverse") else keys)
    if isinstance(given, set | frozenset):  # whatever order a set has is luck
        runs = len(keys)
    if runs <= FEW_RUNS:
        call.account.sorted_in_order = max(call.account.sorted_in_order, len(keys))
    call.account.charge(len(keys) * (1 + halvings(runs - FEW_RUNS)))
    return result


def _runs(keys: Sequence[Any]) -> int:
    falls = list(map(operator.lt, keys[1:], keys, strict=False))
    return 1 + sum(map(operator.ne, falls[1:], falls, strict=False))


def selects(call: Call) -> Any:
    call.args[1] = items = list(call.args[1])
    return call.run(len(items) * halvings(min(call.args[0], len(items))))


def merges(call: Call) -> Iterator[Any]:
    for item in call.run(len(call.args)):
        call.account.charge(halvings(len(call.args)))
        yield item


def bisects(call: Call) -> Any:
    high = call.argument(3, "hi")
    return call.run(
        halvings((len(call.args[0]) if high is None else high) - call.argument(2, "lo", 0))
    )


def inserts_in_order(find: Callable[..., int]) -> Rule:
    def rule(call: Call) -> Any:
        items, item, *bounds = call.args
        key = call.keywords.get("key")
        position = find(items, key(item) if key else item, *bounds, **call.keywords)
        return call.run(halvings(len(items)) + shift_cost(items, position))

    return rule


def locates(call: Call) -> Any:
    position = -1
    try:
        position = call.run()
        return position
    finally:
        end = position if position >= 0 else size(call.args[0])
        call.account.charge(max(0, end - max(0, call.argument(2, "start", 0))))


def locates_from_end(call: Call) -> Any:
    position = -1
    try:
        position = call.run()
        return position
    finally:
        call.account.charge(size(call.args[0]) - max(0, position))


def pools(call: Call) -> Any:
    """The likes of `combinations` copy what they are given. A range only stands for loops."""
    lengths = [len(arg) for arg in call.args if isinstance(arg, range)]
    call.args[:] = [tuple(arg) if isinstance(arg, Iterable) else arg for arg in call.args]
    items = sum(map(size, call.args))
    call.account.borrow(items - sum(lengths))
    return call.run(items)


def tallies(call: Call) -> Any:
    call.args[0] = items = list(call.args[0])
    call.account.borrow(len(set(items)))
    return call.run(len(items))


def ranks_all(call: Call) -> Any:
    call.args[0] = items = list(call.args[0])
    call.account.borrow(len(items))
    return call.run(len(items) * halvings(len(items)))


def ranks(call: Call) -> Any:
    length = len(call.args[0])
    return call.run(length * halvings(min(length, call.argument(1, "n") or length)))


def operates(symbol: str) -> Rule:
    def rule(call: Call) -> Any:
        result = call.run()
        call.account.charge(operator_cost(symbol, call.args[0], call.args[1], result))
        return result

    return rule


def numpy_call(name: str) -> Rule:
    def rule(call: Call) -> Any:
        result = call.run()
        operands = [*call.args, *call.keywords.values()]
        if operands and type(operands[0]).__name__ == "ufunc":
            del operands[0]
        if not (name.startswith("as") and operands and result is operands[0]):
            call.account.charge(arrays.call_cost(name, operands, result))
        return result

    return rule
