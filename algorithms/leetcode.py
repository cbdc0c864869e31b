"""Finding the learner's function, whether it is written our way or pasted from LeetCode."""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from types import CodeType, FunctionType
from typing import Any

from algorithms import pasted
from algorithms.specs.flaws import Flaw, Flawed
from algorithms.specs.nodes import USUAL_CLASSES, NodeClasses
from drills.core.exercise import Exercise
from drills.core.solution import Function, Solution, load_solution

Names = dict[str, Any]


@dataclass
class Program(Solution):
    """Its function takes the arguments that `Cases.build` makes of its `classes`."""

    classes: NodeClasses = USUAL_CLASSES
    in_leetcode_form: bool = False


@dataclass(frozen=True)
class _Entry:
    """One way into a file."""

    call: Function
    # The learner's own function behind it.
    written: Any
    in_leetcode_form: bool
    note: str = ""


def load(exercise: Exercise, source: str, given: Mapping[str, Any] | None = None) -> Program:
    """Return the solution as one function or class of the exercise's parameters, or raise Halt.

    The file sees the `given` names beside LeetCode's usual ones.
    """
    program = _load(exercise, source, given or {})
    if not exercise.decoder:
        return program
    # The decoder runs in a second copy of the file, so that only the text can reach it.
    decoding = replace(exercise, function=exercise.decoder, leetcode_method=exercise.decoder)
    decode = _load(decoding, source, given or {}).function

    def there_and_back(value: Any) -> Any:
        if isinstance(text := program.function(value), str):
            return decode(text)
        return Flawed(Flaw.NOT_TEXT, f"{exercise.function} gave a {type(text).__name__}")

    return replace(program, function=there_and_back)


def _load(exercise: Exercise, source: str, given: Mapping[str, Any]) -> Program:
    found: list[tuple[_Entry, NodeClasses]] = []

    def find(names: Names) -> Function | None:
        # Real code beats a starter left above it, and a fitting signature beats a helper's.
        entries = sorted(_entries(exercise, names), key=lambda entry: _doubts(exercise, entry))
        found.extend((entry, NodeClasses.in_scope(names, source)) for entry in entries[:1])
        return entries[0].call if entries else None

    scope = pasted.names_for(source) | dict(given)
    solution = load_solution(pasted.unindented(source), exercise.function, find, scope)
    entry, classes = found[0]
    notes = solution.notes + [entry.note] * bool(entry.note)
    return Program(entry.call, notes, solution.source, classes, entry.in_leetcode_form)


def _entries(exercise: Exercise, names: Names) -> Iterator[_Entry]:
    own = {name: value for name, value in names.items() if _is_own(value)}
    wanted = {_letters(exercise.function), _letters(exercise.leetcode_method)}
    methods = {name: value for name, value in own.items() if _takes_self(value)}
    for name, value in own.items():
        if isinstance(value, type) and name in (exercise.function, exercise.leetcode_class):
            yield from _class_entries(exercise, value, wanted)
        elif name not in methods and not isinstance(value, type) and _letters(name) in wanted:
            yield _Entry(value, value, False)
    bound = None if exercise.function in own else names.get(exercise.function)
    if callable(bound) and bound is not pasted.always_in_scope().get(exercise.function):
        yield _Entry(bound, bound, False)
    if isinstance(own.get("Solution"), type):
        yield from _method_entries(exercise, own["Solution"], wanted)
    if methods:  # pasted without their class
        yield from _method_entries(exercise, type("Solution", (), methods), wanted)


def _class_entries(exercise: Exercise, made: type, wanted: set[str]) -> Iterator[_Entry]:
    if exercise.decoder:
        yield from _method_entries(exercise, made, wanted)
    elif not exercise.leetcode_method and exercise.parameters[-1] == "calls":
        for name in (name for name in dir(made) if "_" in name.strip("_")):
            first, *rest = name.split("_")
            if not hasattr(made, camel := first + "".join(map(str.capitalize, rest))):
                setattr(made, camel, getattr(made, name))
        yield _Entry(made, vars(made).get("__init__"), exercise.leetcode is not None)
    else:
        for name in (name for name in dir(made) if _letters(name) in wanted):
            yield _Entry(_query_by_query(made, name), getattr(made, name), True)


def _method_entries(exercise: Exercise, made: type, wanted: set[str]) -> Iterator[_Entry]:
    methods = {name: getattr(made, name) for name in dir(made) if not name.startswith("_")}
    named = [name for name in methods if _letters(name) in wanted]
    for name in named:
        yield _Entry(_on_new_instance(made, name), methods[name], True)
    if named or exercise.decoder:
        return
    # Under another name: the first method that fits, and that no other calls as its helper.
    for name in (name for name in vars(made) if _is_own(methods.get(name))):
        others = (method for other, method in methods.items() if other != name)
        if _fits(exercise, methods[name]) and not any(name in _names_in(m) for m in others):
            usual = exercise.leetcode_method or exercise.function
            note = f"Solution has no method {usual}, so {name} was graded."
            yield _Entry(_on_new_instance(made, name), methods[name], True, note)


def _on_new_instance(made: type, method: str) -> Function:
    return lambda *arguments, **named: getattr(made(), method)(*arguments, **named)


def _query_by_query(made: type, method: str) -> Function:
    """The last argument lists the queries; the others go to the constructor."""

    def answer_all(*arguments: Any) -> list[Any]:
        ask = getattr(made(*arguments[:-1]), method)
        return [ask(*query) for query in arguments[-1]]

    return answer_all


def _doubts(exercise: Exercise, entry: _Entry) -> tuple[bool, bool, bool]:
    """A function beside `class Solution` that has LeetCode's name is most likely its helper."""
    is_starter = _names_in(entry.written) == {"NotImplementedError"}
    is_ours = (
        getattr(entry.written, "__name__", "") == exercise.function != exercise.leetcode_method
    )
    return is_starter, not _fits(exercise, entry.written), not (is_ours or entry.in_leetcode_form)


def _fits(exercise: Exercise, function: Any) -> bool:
    try:
        inspect.signature(function).bind(*range(len(exercise.parameters) + _takes_self(function)))
    except TypeError:
        return False
    except ValueError:  # a built-in with no signature to check
        return True
    return True


def _is_own(value: Any) -> bool:
    """This keeps heapq's `merge` from passing for the learner's."""
    return callable(value) and getattr(value, "__module__", "") == "solution"


def _takes_self(value: Any) -> bool:
    inner = inspect.unwrap(value) if callable(value) else None
    return isinstance(inner, FunctionType) and inner.__code__.co_varnames[:1] == ("self",)


def _names_in(value: Any) -> set[str]:
    code = value if isinstance(value, CodeType) else getattr(value, "__code__", None)
    return set(code.co_names).union(*map(_names_in, code.co_consts)) if code else set()


def _letters(name: str) -> str:
    """LeetCode's runningSum and LintCode's running_sum are one name."""
    return name.replace("_", "").lower()
