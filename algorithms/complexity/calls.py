"""What calls into Python's built-ins and standard library cost. Any other call is guessed at."""

import bisect
import builtins
import copy
import functools
import heapq
import itertools
import math
import operator
import queue
import random
import re
import statistics
import sys
from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from types import BuiltinMethodType, MethodDescriptorType, MethodType, ModuleType
from typing import Any, get_origin

from algorithms.complexity import arrays, rules
from algorithms.complexity.items import COPIED, copied_size, halvings, size
from algorithms.complexity.operators import OPERATORS, search_cost, shift_cost
from algorithms.complexity.rules import Account, Call, Rule, hash_cost, priced

CACHED = type(functools.cache(len))


def rule_for(function: Any) -> tuple[Rule, Any, tuple[Any, ...]] | None:
    """Return the rule, the plain function, and the object that it was bound to, if any."""
    function = get_origin(function) or function  # typing.Counter makes a Counter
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
    elif isinstance(function, type) and function.__module__ == "solution":
        inherited = function.__init__ is function.__mro__[1].__init__  # type: ignore[misc]
        rule = rules.reads_all if inherited and issubclass(function, COPIED) else None
    elif name == "fromkeys":
        rule = rules.reads_all
    elif name == "from_iterable":
        rule = rules.flattens
    elif arrays.belongs_to_numpy(function):
        rule = None if name in ("vectorize", "errstate") else rules.numpy_call(name)
    elif (module := str(getattr(function, "__module__", ""))).startswith("sortedcontainers"):
        rule = rules.sorts_in
    elif id(function) in FUNCTIONS or _is_one_step(function, module):
        rule = FUNCTIONS.get(id(function))
    else:
        rule = _reads_and_writes
    return rule and (rule, function, ())


def perform(
    account: Account, rule: Rule, function: Any, bound: tuple[Any, ...], /, *args: Any, **named: Any
) -> Any:
    if named.get("key"):
        named["key"] = account.metered(named["key"])
    result = rule(Call(account, function, [*bound, *args], named))
    account.handles_text |= function is int or str in map(type, (result, *bound))
    return account.made(result)


def _is_one_step(function: Any, module: str) -> bool:
    """Also true of the solution's own code, and of what is lazy: its reader pays."""
    if id(function) in ONE_STEP or isinstance(function, operator.itemgetter | operator.attrgetter):
        return True
    if isinstance(function, type) and issubclass(function, BaseException | tuple):
        return True
    return module.partition(".")[0] in ("solution", "algorithms", "itertools", "typing")


@functools.cache
def _method_rule(owner: type, name: str) -> Rule | None:
    if owner.__module__.startswith("numpy"):
        return rules.numpy_call(name)
    if any(base.__module__.startswith("sortedcontainers") for base in owner.__mro__):
        return SORTED_METHODS.get(name, _sifts)
    found = (table.get(name) for kinds, table in METHODS if issubclass(owner, kinds))
    if rule := next(filter(None, found), None):
        return rule
    if issubclass(owner, str | bytes):
        return _scans
    known = issubclass(owner, (*COPIED, int, float, random.Random, queue.Queue, re.Match))
    return None if known or owner.__module__ == "solution" else _writes_anew


def _each(names: str, rule: Rule) -> dict[str, Rule]:
    return dict.fromkeys(names.split(), rule)


def _from(module: Any, names: str, rule: Rule) -> dict[int, Rule]:
    return {id(getattr(module, name)): rule for name in names.split()}


_scans = priced(lambda own, *_: size(own))
_sifts = priced(lambda heap, *_: halvings(len(heap)))
_reads_and_writes, _writes_anew = rules.unknown(reads=True), rules.unknown(reads=False)
_operations = {
    id(action): rules.operates(symbol) for symbol, action in OPERATORS.items() if symbol != "Grow"
}

FREE = {"append", "popleft", "appendleft", "abs", "isinstance"}
ONE_STEP = {
    id(getattr(module, name))
    for module, names in {
        builtins: "bool callable chr complex divmod enumerate float getattr hasattr id iter "
        "next object ord pow reversed round setattr slice super type",
        functools: "cache cmp_to_key lru_cache partial wraps",
        math: "ceil copysign exp fabs floor gcd isclose isinf isnan isqrt lcm log log10 log2 pow "
        "sqrt trunc",
        operator: "attrgetter getitem index invert itemgetter neg not_ setitem truth",
        queue: "LifoQueue PriorityQueue Queue SimpleQueue",
        re: "compile",
        sys: "getrecursionlimit setrecursionlimit",
    }.items()
    for name in names.split()
}
SORTED_METHODS = {
    **_each("update union intersection difference", rules.sorts_in),
    **_each("copy clear", _scans),
    **_each("get keys values items", priced(lambda *_: 0)),
}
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
            **_each("rfind rindex", rules.locates_from_end),
            **_each("ljust rjust center zfill", rules.writes),
            **_each("startswith endswith", priced(lambda own, end, *_: min(len(own), size(end)))),
        },
    ),
    (re.Pattern, _each("search match fullmatch findall finditer sub split", rules.reads_others)),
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
    id(zip): rules.zips,
    id(str): priced(lambda value="", *_: 0 if type(value) is str else size(value)),
    id(sorted): rules.sorts,
    id(int): priced(lambda value=0, *_: size(value) if type(value) is str else 0),
    id(hash): priced(lambda value: hash_cost([value])),
    id(math.factorial): priced(lambda n: n),
    id(math.perm): priced(lambda n, k=None: n if k is None else k),
    id(math.comb): priced(lambda n, k: max(0, min(k, n - k))),
    id(heapq.merge): rules.merges,
    id(copy.deepcopy): priced(lambda value, *_: copied_size(value)),
    id(bisect.insort_left): rules.inserts_in_order(bisect.bisect_left),
    id(bisect.insort_right): rules.inserts_in_order(bisect.bisect_right),
    **dict.fromkeys(map(id, (list, tuple, set, frozenset, dict, deque, array)), rules.reads_all),
    **dict.fromkeys(map(id, (Counter, OrderedDict, defaultdict, copy.copy)), rules.reads_all),
    **dict.fromkeys(map(id, (bytes, bytearray, repr, bin, format)), rules.writes),
    **dict.fromkeys(map(id, (any, all, map, filter, functools.reduce)), rules.streams),
    **_from(itertools, "accumulate islice takewhile dropwhile filterfalse", rules.streams),
    **_from(itertools, "starmap compress groupby", rules.streams),
    **_from(itertools, "combinations combinations_with_replacement", rules.pools),
    **_from(itertools, "permutations product", rules.pools),
    **_from(math, "fsum prod sumprod dist", rules.reads_all),
    **_from(statistics, "mean fmean", rules.reads_all),
    **_from(statistics, "mode multimode", rules.tallies),
    **_from(statistics, "median median_low median_high", rules.ranks_all),
    **_from(operator, "countOf indexOf contains", _scans),
    **_from(operator, "concat", rules.writes),
    **_from(heapq, "heappush heappop heapreplace heappushpop", _sifts),
    **_from(heapq, "heappush_max heappop_max heapreplace_max heappushpop_max", _sifts),
    **_from(heapq, "heapify heapify_max", _scans),
    **_from(heapq, "nsmallest nlargest", rules.selects),
    **_from(bisect, "bisect_left bisect_right", rules.bisects),
}
