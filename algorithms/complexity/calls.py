"""What calls into Python's built-ins and standard library cost. A call with no rule is free."""

import bisect
import copy
import functools
import heapq
import itertools
import math
import operator
import queue
import random
import statistics
from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from types import BuiltinMethodType, MethodDescriptorType, MethodType, ModuleType
from typing import Any, Protocol

from algorithms.complexity import arrays
from algorithms.complexity.operators import OPERATORS, operator_cost, search_cost, shift_cost
from algorithms.complexity.sizes import deep_size, halvings, size

FEW_RUNS = 8
CACHED = type(functools.cache(len))


class Account(Protocol):
    sorted_in_order: int

    def charge(self, items: float) -> None: ...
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


def rule_for(function: Any) -> tuple[Rule, Any, tuple[Any, ...]] | None:
    """Return the rule, the plain function, and the object that it was bound to, if any."""
    kind, name = type(function), getattr(function, "__name__", "")
    if name in FREE:
        return None
    owner = function.__self__ if kind in (BuiltinMethodType, MethodType) else None
    if owner is not None and not isinstance(owner, ModuleType | type):
        if getattr(function, "__module__", None) == "solution":
            return None
        rule = _method_rule(type(owner), name)  # type: ignore[arg-type]
        return rule and (rule, lambda _, *args, **keywords: function(*args, **keywords), (owner,))
    if kind is MethodDescriptorType:
        rule = _method_rule(function.__objclass__, name)
    elif kind is CACHED:
        rule = _priced(lambda *args: hash_cost(args))
    elif name == "fromkeys":
        rule = _reads_all
    elif name == "from_iterable":
        rule = _flattens
    elif arrays.belongs_to_numpy(function):
        rule = None if name in ("vectorize", "errstate") else _numpy(name)
    else:
        rule = FUNCTIONS.get(id(function))
    return rule and (rule, function, ())


def perform(
    account: Account, rule: Rule, function: Any, bound: tuple[Any, ...], /, *args: Any, **named: Any
) -> Any:
    if named.get("key"):
        named["key"] = account.metered(named["key"])
    return rule(Call(account, function, [*bound, *args], named))


def hash_cost(keys: Iterable[Any]) -> int:
    """A look-up is one step, but a tuple is hashed afresh every time."""
    return sum(len(key) for key in keys if type(key) is tuple)


def _priced(cost: Callable[..., float]) -> Rule:
    return lambda call: call.run(cost(*call.args))


def _reads_all(call: Call, first: int = 0) -> Any:
    call.args[first:] = map(call.account.consumed, call.args[first:])
    return call.run()


def _reads_others(call: Call) -> Any:
    return _reads_all(call, first=1)


def _writes(call: Call) -> Any:
    result = call.run()
    call.account.charge(size(result))
    return result


def _best_of(call: Call) -> Any:
    return _reads_all(call) if len(call.args) == 1 else call.run()


def _sums(call: Call) -> Any:
    start = call.argument(1, "start")
    if isinstance(start, list | tuple):
        return functools.reduce(call.account.metered(operator.add), call.args[0], start)
    return _reads_all(call)


def _streams(call: Call) -> Any:
    """A lazy reader pays for the items it pulls, and for the function it applies to them."""
    account = call.account
    for index, value in enumerate(call.args):
        if callable(value):
            call.args[index] = account.metered(value)
        elif isinstance(value, Iterable) and (index < 2 or call.function is not functools.reduce):
            call.args[index] = account.counted(value)
    if call.function is itertools.accumulate and len(call.args) == 1:
        call.keywords["func"] = account.metered(call.keywords.get("func") or operator.add)
    return call.run()


def _flattens(call: Call) -> Any:
    return call.account.counted(call.run())


def _sorts(call: Call) -> Any:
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
    runs = _runs(keys[::-1] if call.keywords.get("reverse") else keys)
    if isinstance(given, set | frozenset):  # whatever order a set has is luck
        runs = len(keys)
    if runs <= FEW_RUNS:
        call.account.sorted_in_order = max(call.account.sorted_in_order, len(keys))
    call.account.charge(len(keys) * (1 + halvings(runs - FEW_RUNS)))
    return result


def _runs(keys: Sequence[Any]) -> int:
    falls = list(map(operator.lt, keys[1:], keys))
    return 1 + sum(map(operator.ne, falls[1:], falls))


def _selects(call: Call) -> Any:
    call.args[1] = items = list(call.args[1])
    return call.run(len(items) * halvings(min(call.args[0], len(items))))


def _merges(call: Call) -> Iterator[Any]:
    for item in call.run(len(call.args)):
        call.account.charge(halvings(len(call.args)))
        yield item


def _bisects(call: Call) -> Any:
    high = call.argument(3, "hi")
    return call.run(
        halvings((len(call.args[0]) if high is None else high) - call.argument(2, "lo", 0))
    )


def _inserts_in_order(find: Callable[..., int]) -> Rule:
    def rule(call: Call) -> Any:
        items, item, *bounds = call.args
        key = call.keywords.get("key")
        position = find(items, key(item) if key else item, *bounds, **call.keywords)
        return call.run(halvings(len(items)) + shift_cost(items, position))

    return rule


def _locates(call: Call) -> Any:
    position = -1
    try:
        position = call.run()
        return position
    finally:
        end = position if position >= 0 else size(call.args[0])
        call.account.charge(max(0, end - max(0, call.argument(2, "start", 0))))


def _ranks(call: Call) -> Any:
    length = len(call.args[0])
    return call.run(length * halvings(min(length, call.argument(1, "n") or length)))


def _operates(symbol: str) -> Rule:
    def rule(call: Call) -> Any:
        result = call.run()
        call.account.charge(operator_cost(symbol, call.args[0], call.args[1], result))
        return result

    return rule


def _numpy(name: str) -> Rule:
    def rule(call: Call) -> Any:
        result = call.run()
        operands = [*call.args, *call.keywords.values()]
        if operands and type(operands[0]).__name__ == "ufunc":
            del operands[0]
        if not (name.startswith("as") and operands and result is operands[0]):
            call.account.charge(arrays.call_cost(name, operands, result))
        return result

    return rule


@functools.cache
def _method_rule(owner: type, name: str) -> Rule | None:
    if owner.__module__.startswith("numpy"):
        return _numpy(name)
    rules = (table.get(name) for kinds, table in METHODS if issubclass(owner, kinds))
    return next(filter(None, rules), None)


def _each(names: str, rule: Rule) -> dict[str, Rule]:
    return dict.fromkeys(names.split(), rule)


def _from(module: Any, names: str, rule: Rule) -> dict[int, Rule]:
    return {id(getattr(module, name)): rule for name in names.split()}


_scans = _priced(lambda own, *_: size(own))
_sifts = _priced(lambda heap, *_: halvings(len(heap)))
_operations = {
    id(action): _operates(symbol) for symbol, action in OPERATORS.items() if symbol != "Grow"
}

FREE = {"append", "len", "range", "popleft", "appendleft", "abs", "isinstance"}
METHODS: list[tuple[Any, dict[str, Rule]]] = [
    (deque, {"remove": _priced(search_cost), "pop": _priced(lambda _: 0)}),
    (deque, {"rotate": _priced(lambda own, by=1: shift_cost(own, by % max(1, len(own))))}),
    (
        (list, tuple, deque, bytearray, array),
        {
            "sort": _sorts,
            "index": _locates,
            "pop": _priced(lambda own, index=-1: shift_cost(own, index)),
            "insert": _priced(lambda own, index, _: shift_cost(own, index)),
            "__contains__": _priced(search_cost),
            **_each("count copy reverse remove tolist", _scans),
            **_each("extend extendleft", _reads_others),
        },
    ),
    (
        (str, bytes, bytearray),
        {
            "join": _reads_others,
            **_each("find index", _locates),
            **_each("count replace split rsplit splitlines partition rpartition", _scans),
            **_each("lower upper strip lstrip rstrip translate encode decode", _scans),
            **_each("rfind rindex removeprefix removesuffix", _scans),
        },
    ),
    (Counter, {"most_common": _ranks, "total": _scans, "subtract": _reads_others}),
    (dict, {"copy": _scans, "update": _reads_others}),
    (
        (set, frozenset),
        {
            "add": _priced(lambda _, item: hash_cost([item])),
            **_each("copy union difference symmetric_difference issubset", _reads_all),
            **_each("update difference_update symmetric_difference_update", _reads_others),
            **_each(
                "intersection intersection_update isdisjoint issuperset",
                _priced(lambda *sets: min(map(size, sets))),
            ),
        },
    ),
    (
        queue.PriorityQueue,
        _each("put get put_nowait get_nowait", _priced(lambda own, *_: halvings(own.qsize()))),
    ),
    (random.Random, {"shuffle": _reads_others, **_each("sample choices", _writes)}),
    (int, _each("bit_count to_bytes", _scans)),
]
FUNCTIONS: dict[int, Rule] = {
    **_operations,
    id(sum): _sums,
    id(sorted): _sorts,
    id(heapq.merge): _merges,
    id(copy.deepcopy): _priced(lambda value, *_: deep_size(value)),
    id(bisect.insort_left): _inserts_in_order(bisect.bisect_left),
    id(bisect.insort_right): _inserts_in_order(bisect.bisect_right),
    **dict.fromkeys(map(id, (min, max)), _best_of),
    **dict.fromkeys(map(id, (list, tuple, set, frozenset, dict, deque, array)), _reads_all),
    **dict.fromkeys(map(id, (Counter, OrderedDict, defaultdict, copy.copy)), _reads_all),
    **dict.fromkeys(map(id, (bytes, bytearray, repr, bin)), _writes),
    **dict.fromkeys(map(id, (any, all, map, filter, functools.reduce)), _streams),
    **_from(itertools, "accumulate islice takewhile dropwhile filterfalse", _streams),
    **_from(itertools, "starmap compress groupby", _streams),
    **_from(itertools, "combinations permutations product", _reads_all),
    **_from(math, "fsum prod", _reads_all),
    **_from(statistics, "mean fmean", _reads_all),
    **_from(operator, "countOf indexOf contains", _scans),
    **_from(operator, "concat", _writes),
    **_from(heapq, "heappush heappop heapreplace heappushpop", _sifts),
    **_from(heapq, "heapify", _scans),
    **_from(heapq, "nsmallest nlargest", _selects),
    **_from(bisect, "bisect_left bisect_right", _bisects),
}
