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
from types import BuiltinMethodType, MethodDescriptorType, MethodType, ModuleType
from typing import Any

from algorithms.complexity import arrays, rules
from algorithms.complexity.operators import OPERATORS, search_cost, shift_cost
from algorithms.complexity.rules import Account, Call, Rule, hash_cost, priced
from algorithms.complexity.sizes import deep_size, halvings, size

CACHED = type(functools.cache(len))


def rule_for(function: Any) -> tuple[Rule, Any, tuple[Any, ...]] | None:
    """Return the rule, the plain function, and the object that it was bound to, if any."""
    kind, name = type(function), getattr(function, "__name__", "")
    if kind is BuiltinMethodType and name in FREE:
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
        rule = priced(lambda *args: hash_cost(args))
    elif name == "fromkeys":
        rule = rules.reads_all
    elif name == "from_iterable":
        rule = rules.flattens
    elif arrays.belongs_to_numpy(function):
        rule = None if name in ("vectorize", "errstate") else rules.numpy_call(name)
    else:
        rule = FUNCTIONS.get(id(function))
    return rule and (rule, function, ())


def perform(
    account: Account, rule: Rule, function: Any, bound: tuple[Any, ...], /, *args: Any, **named: Any
) -> Any:
    if named.get("key"):
        named["key"] = account.metered(named["key"])
    result = rule(Call(account, function, [*bound, *args], named))
    account.handles_text |= type(result) is str or (bool(bound) and type(bound[0]) is str)
    return result


@functools.cache
def _method_rule(owner: type, name: str) -> Rule | None:
    if owner.__module__.startswith("numpy"):
        return rules.numpy_call(name)
    found = (table.get(name) for kinds, table in METHODS if issubclass(owner, kinds))
    return next(filter(None, found), None)


def _each(names: str, rule: Rule) -> dict[str, Rule]:
    return dict.fromkeys(names.split(), rule)


def _from(module: Any, names: str, rule: Rule) -> dict[int, Rule]:
    return {id(getattr(module, name)): rule for name in names.split()}


_scans = priced(lambda own, *_: size(own))
_sifts = priced(lambda heap, *_: halvings(len(heap)))
_operations = {
    id(action): rules.operates(symbol) for symbol, action in OPERATORS.items() if symbol != "Grow"
}

FREE = {"append", "popleft", "appendleft", "abs", "isinstance"}
METHODS: list[tuple[Any, dict[str, Rule]]] = [
    (deque, {"remove": priced(search_cost), "pop": priced(lambda _: 0)}),
    (deque, {"rotate": priced(lambda own, by=1: shift_cost(own, by % max(1, len(own))))}),
    (
        (list, tuple, deque, bytearray, array),
        {
            "sort": rules.sorts,
            "__getitem__": lambda call: (
                rules.writes(call) if type(call.args[1]) is slice else call.run()
            ),
            "index": rules.locates,
            "pop": priced(lambda own, index=-1: shift_cost(own, index)),
            "insert": priced(lambda own, index, _: shift_cost(own, index)),
            "__contains__": priced(search_cost),
            **_each("count copy reverse remove tolist", _scans),
            **_each("extend extendleft", rules.reads_others),
        },
    ),
    (
        (str, bytes, bytearray),
        {
            **_each("join format", rules.writes),
            **_each("find index", rules.locates),
            **_each("count replace split rsplit splitlines partition rpartition", _scans),
            **_each("lower upper strip lstrip rstrip translate encode decode", _scans),
            **_each("rfind rindex removeprefix removesuffix", _scans),
        },
    ),
    (Counter, {"most_common": rules.ranks, "total": _scans, "subtract": rules.reads_others}),
    (dict, {"copy": _scans, "update": rules.reads_others}),
    (
        (set, frozenset),
        {
            "add": priced(lambda _, item: hash_cost([item])),
            **_each("copy union difference symmetric_difference issubset", rules.reads_all),
            **_each("update difference_update symmetric_difference_update", rules.reads_others),
            **_each(
                "intersection intersection_update isdisjoint issuperset",
                priced(lambda *sets: min(map(size, sets))),
            ),
        },
    ),
    (
        queue.PriorityQueue,
        _each("put get put_nowait get_nowait", priced(lambda own, *_: halvings(own.qsize()))),
    ),
    (random.Random, {"shuffle": rules.reads_others, **_each("sample choices", rules.writes)}),
    (int, _each("bit_count to_bytes", _scans)),
]
FUNCTIONS: dict[int, Rule] = {
    **_operations,
    id(sum): rules.sums,
    id(str): priced(lambda value="", *_: 0 if type(value) is str else size(value)),
    id(sorted): rules.sorts,
    id(heapq.merge): rules.merges,
    id(copy.deepcopy): priced(lambda value, *_: deep_size(value)),
    id(bisect.insort_left): rules.inserts_in_order(bisect.bisect_left),
    id(bisect.insort_right): rules.inserts_in_order(bisect.bisect_right),
    **dict.fromkeys(map(id, (list, tuple, set, frozenset, dict, deque, array)), rules.reads_all),
    **dict.fromkeys(map(id, (Counter, OrderedDict, defaultdict, copy.copy)), rules.reads_all),
    **dict.fromkeys(map(id, (bytes, bytearray, repr, bin, format)), rules.writes),
    **dict.fromkeys(map(id, (any, all, map, filter, functools.reduce)), rules.streams),
    **_from(itertools, "accumulate islice takewhile dropwhile filterfalse", rules.streams),
    **_from(itertools, "starmap compress groupby", rules.streams),
    **_from(itertools, "combinations permutations product", rules.reads_all),
    **_from(math, "fsum prod", rules.reads_all),
    **_from(statistics, "mean fmean", rules.reads_all),
    **_from(operator, "countOf indexOf contains", _scans),
    **_from(operator, "concat", rules.writes),
    **_from(heapq, "heappush heappop heapreplace heappushpop", _sifts),
    **_from(heapq, "heapify", _scans),
    **_from(heapq, "nsmallest nlargest", rules.selects),
    **_from(bisect, "bisect_left bisect_right", rules.bisects),
}
