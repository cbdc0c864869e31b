"""Finding the learner's function, whether it is written our way or pasted from LeetCode."""

import builtins
import inspect
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from drills.core.exercise import Exercise
from drills.core.solution import Function, Solution, load_solution

# LeetCode runs `from module import *` on the first group and `import module` on both.
OPENED = ["string", "collections", "heapq", "bisect", "copy", "math", "random", "itertools"]
OPENED += ["functools", "operator", "typing"]
IMPORTED = ["re", "sys", "json"]


def load(exercise: Exercise, source: str, given: Mapping[str, Any] | None = None) -> Solution:
    """Return the solution as one function of the exercise's parameters, or raise Halt.

    The file sees the `given` names beside LeetCode's usual ones.
    """
    scope = {**_usual_names(), **(given or {})}
    return load_solution(source, exercise.function, lambda names: _find(exercise, names), scope)


@cache
def _usual_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in map(import_module, OPENED):
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        names |= {name: getattr(module, name) for name in public if not hasattr(builtins, name)}
    names["maxsize"] = import_module("sys").maxsize
    return names | {name: import_module(name) for name in (*OPENED, *IMPORTED)}


def _find(exercise: Exercise, names: dict[str, Any]) -> Function | None:
    """Prefer real code to a starter left above it, and a fitting signature to a helper's."""
    ranked = [
        ((_is_starter(written), not fits), function)
        for function, written, fits in _forms(exercise, names)
    ]
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _forms(exercise: Exercise, names: dict[str, Any]) -> Iterator[tuple[Function, Any, bool]]:
    """Yield each way in: what to call, the code behind it, and whether it takes our arguments."""
    count = len(exercise.parameters)
    theirs = exercise.leetcode_method or exercise.function
    if callable(plain := names.get(exercise.function)):
        yield plain, plain, _takes(plain, count)
    for name in (theirs, exercise.function):
        if method := getattr(names.get("Solution"), name, None):
            fits = _takes(method, count + 1) or _takes(method, count)
            yield _on_new_instance(names["Solution"], name), method, fits
    design = names.get(exercise.leetcode_class)
    for name in (theirs, exercise.function):
        if method := getattr(design, name, None):
            yield _query_by_query(design, name), method, True
    # The module check keeps heapq's `merge` from passing for the learner's.
    if getattr(bare := names.get(theirs), "__module__", "") == "solution" and callable(bare):
        yield bare, bare, _takes(bare, count)


def _on_new_instance(solution_class: Any, method: str) -> Function:
    return lambda *arguments: getattr(solution_class(), method)(*arguments)


def _query_by_query(design_class: Any, method: str) -> Function:
    """The last argument lists the queries; the others go to the constructor."""

    def answer_all(*arguments: Any) -> list[Any]:
        ask = getattr(design_class(*arguments[:-1]), method)
        return [ask(*query) for query in arguments[-1]]

    return answer_all


def _takes(function: Function, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # a built-in with no signature to check
        return True
    return True


def _is_starter(function: Any) -> bool:
    code = getattr(function, "__code__", None)
    return code is not None and code.co_names == ("NotImplementedError",)
