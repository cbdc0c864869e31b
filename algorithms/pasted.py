"""What code from LeetCode or LintCode counts on: the names in scope, and a class around it."""

import builtins
import re
import sys
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from algorithms import nodes
from algorithms.specs.nodes import NodeClasses, Span

# LeetCode runs `from module import *` on these. typing goes first, as its Counter is only an alias.
OPENED = ["typing", "string", "re", "collections", "heapq", "bisect", "copy", "math", "random"]
OPENED += ["itertools", "functools", "operator", "json"]
# Slow to import, or with names such as `path` that would hide a variable the learner forgot to set.
ON_DEMAND = {
    "sys": "maxsize setrecursionlimit getrecursionlimit stdin stdout",
    "statistics": "mean fmean median median_low median_high mode multimode stdev variance",
    "datetime": "date timedelta",
    "io": "StringIO BytesIO",
    "sortedcontainers": "SortedList SortedKeyList SortedDict SortedSet",
    "numpy": "",
}
NICKNAMES = {"np": "numpy"}


def names_for(source: str) -> dict[str, Any]:
    """Everything that a solution may use without defining or importing it."""
    words = set(re.findall(r"\w+", source))
    fresh = NodeClasses.fresh_names()
    vars(nodes).update(fresh)  # an import must find the same classes, not another file's
    own = fresh | {"Interval": Span}
    if "lintcode" in words:
        vars(sys.modules.setdefault("lintcode", ModuleType("lintcode"))).update(own)
    names = always_in_scope() | own | {"xrange": range}
    for module, members in ON_DEMAND.items():
        names |= {name: getattr(import_module(module), name) for name in words & {*members.split()}}
    modules = {name: name for name in ON_DEMAND} | NICKNAMES
    return names | {name: import_module(modules[name]) for name in words & modules.keys()}


def unindented(source: str) -> str:
    """A method that was copied without its class comes indented. Its lines keep their numbers."""
    first = re.search(r"^([ \t]*)[^\s#]", source, re.MULTILINE)
    return re.sub(f"^{first[1]}", "", source, flags=re.MULTILINE) if first and first[1] else source


@cache
def always_in_scope() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in map(import_module, OPENED):
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        wanted = (name for name in public if len(name) > 1 or module.__name__ == "math")
        names |= {name: getattr(module, name) for name in wanted if not hasattr(builtins, name)}
    return names | {name: import_module(name) for name in OPENED}
