"""Running the learner's file, and watching how it calls one definition. Child process only."""

import __future__

import ast
import doctest
import functools
import inspect
import random
import sys
import types
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from drills.core import pytorch
from drills.core.arguments import parse_arguments
from drills.core.clock import CLOCK
from drills.core.errors import Refused
from drills.core.solution import FILE_NAME, Solution
from drills.making.forms import CALL, thawed
from drills.making.seen import NodeReader, Tagged, snapshot
from drills.making.source import LEETCODE_CLASS, SCAFFOLD, File

# The arguments that one call gave, by name. Those of a class end with CALLS.
Demo = dict[str, Any]
CALLS = "calls"
STATEMENT_S, FILE_S = 3.0, 12.0
MOST_DEMOS, MOST_CALLS = 40, 24
# Arrays with more rows than this are a data set, of which the first few rows will do.
MOST_ROWS, FIRST_ROWS = 40, 7
SPECIAL_METHODS = ("__call__", "__len__", "__getitem__", "__setitem__", "__contains__")


class Watcher:
    def __init__(self, file: File, name: str, given: Mapping[str, Any], nodes: NodeReader) -> None:
        self.file, self.name, self._nodes = file, name, nodes
        module = sys.modules["solution"] = types.ModuleType("solution")
        self.names = vars(module)
        self.names.update(given)
        self.is_class = isinstance(file.definitions[name], ast.ClassDef)
        # Why calls were lost, for when none is left.
        self.troubles: list[str] = []
        self._direct: list[Demo] = []
        self._indirect: list[Demo] = []
        self._scripts: dict[int, tuple[object, list[Tagged]]] = {}
        self._is_inside = False
        self.target: Any = None
        self._saw_tensors = False

    def run(self) -> list[Demo]:
        """One statement at a time, so that a demo that fails loses none of the others."""
        random.seed(0)
        np.random.seed(0)
        end, definition = CLOCK.now() + FILE_S, self.file.definitions[self.name]
        for statement in self.file.statements:
            if CLOCK.now() < end or isinstance(statement, ast.FunctionDef | ast.ClassDef):
                self._execute(statement)
            if definition in ast.walk(statement):
                self._watch()
        if self.target is None:
            raise Refused(f"{self.name} could not be defined: {'; '.join(self.troubles[-2:])}.")
        for statement in self._unrun_demos():
            if CLOCK.now() < end:
                self._execute(statement)
        direct, indirect = (
            [demo for demo in demos if not self.is_class or demo[CALLS]]
            for demos in (self._direct, self._indirect)
        )
        return direct or indirect

    @property
    def parameters(self) -> list[inspect.Parameter]:
        if self.is_class and "__init__" not in vars(self.target):
            return []
        declared = _parameters(self.target.__init__ if self.is_class else self.target)
        return declared[self.is_class or self.name in self.file.methods :]

    def with_imports(self, source: str) -> str:
        """Code may work on tensors without naming torch, and only the import says that it does."""
        is_lacking = self._saw_tensors and not pytorch.imports_torch(source)
        return "import torch\n\n\n" * is_lacking + source

    def typed(self, text: str) -> Demo:
        """Read an example as a call in Python, or else as `run --input` does."""
        declared = self.parameters
        names = [one.name for one in declared] + [CALLS] * self.is_class
        defaults = {one.name: one.default for one in declared if one.default is not one.empty}
        demo: Demo = {}
        with suppress(Exception):
            inside = text.strip()
            if inside.startswith(f"{self.name}("):
                inside = inside[len(self.name) + 1 : inside.rindex(")")]
            call = f"(lambda *values, **named: (values, named))({inside}\n)"
            values, named = eval(call, {"np": np} | self.names)
            given = dict(zip(names[: len(values)], values, strict=True)) | named
            demo = given if set(names) - defaults.keys() <= given.keys() <= set(names) else {}
        if not demo:
            parsed = zip(names, parse_arguments(text, names, defaults), strict=True)
            demo = {name: thawed(value) for name, value in parsed}
        calls = [self._typed_call(call) for call in demo.pop(CALLS)] if self.is_class else []
        return self._copied(demo) | ({CALLS: calls} if calls else {})

    def _typed_call(self, call: Any) -> Tagged:
        try:
            return self._call(call[0], getattr(self.target, call[0]), [None, *call[1:]], {})
        except AttributeError, TypeError, LookupError:
            raise Refused(f"{self.name} cannot take the call {call!r}.") from None

    def _execute(self, statement: ast.stmt) -> None:
        flags: int = __future__.annotations.compiler_flag

        def run() -> None:
            exec(compile(ast.Module([statement], []), FILE_NAME, "exec", flags), self.names)

        if raised := Solution(run).attempt(run, limit=STATEMENT_S).raised:
            self.troubles.append(f"line {raised.line or statement.lineno} stopped ({raised})")
        self._is_inside = False

    def _unrun_demos(self) -> Iterator[ast.stmt]:
        """Doctests, and tests that the file defines and leaves to pytest."""
        texts = [
            ast.get_docstring(n) or "" for n in (self.file.tree, *self.file.definitions.values())
        ]
        for text in texts:
            with suppress(ValueError, SyntaxError):
                for example in doctest.DocTestParser().get_examples(text):
                    yield from ast.parse(example.source).body
        for name, node in self.file.definitions.items():
            is_bare = isinstance(node, ast.FunctionDef) and not node.args.args
            if is_bare and not self._direct and name.startswith(("test", "main", "demo")):
                yield from ast.parse(f"{name}()").body

    def _watch(self) -> None:
        if self.name in self.file.methods:
            if holder := self.names.get(LEETCODE_CLASS):
                self.target = getattr(holder, self.name)
                setattr(holder, self.name, self._watched(self.target, self._note_call))
        elif self.name in self.names and not self.is_class:
            self.target = self.names[self.name]
            self.names[self.name] = self._watched(self.target, self._note_call)
        elif self.name in self.names:
            self.target = made = self.names[self.name]
            for base in reversed([base for base in made.__mro__ if base.__module__ == "solution"]):
                for name, method in list(vars(base).items()):
                    is_public = name[0] != "_" or name in (*SPECIAL_METHODS, "__init__")
                    if inspect.isfunction(method) and is_public:
                        setattr(made, name, self._watched(method, self._note_method))

    def _watched(self, function: Any, note: Callable[..., None]) -> Any:
        @functools.wraps(function)
        def watched(*values: Any, **named: Any) -> Any:
            if self._is_inside:
                return function(*values, **named)
            caller = sys._getframe(1).f_code.co_name
            is_direct = caller.startswith("<") or bool(SCAFFOLD.search(caller.lstrip("_")))
            self._is_inside = True
            try:
                try:
                    note(function, values, named, self._direct if is_direct else self._indirect)
                except Refused as refusal:
                    self.troubles.append(str(refusal))
                return function(*values, **named)
            finally:
                self._is_inside = False

        return watched

    def _note_call(self, function: Any, values: Any, named: Any, demos: list[Demo]) -> None:
        if len(demos) < MOST_DEMOS:
            given = inspect.signature(function).bind(*values, **named).arguments
            wanted = [one.name for one in self.parameters]
            demos.append(self._copied({name: given[name] for name in wanted if name in given}))

    def _note_method(self, method: Any, values: Any, named: Any, demos: list[Demo]) -> None:
        instance, is_new = values[0], method.__name__ == "__init__"
        if id(instance) not in self._scripts and len(demos) < MOST_DEMOS:
            if is_new:
                self._note_call(method, values, named, demos)
            elif not self.parameters:
                demos.append({})
            else:
                return
            self._scripts[id(instance)] = instance, demos[-1].setdefault(CALLS, [])
        calls = self._scripts.get(id(instance), (None, []))[1]
        if not is_new and len(calls) < MOST_CALLS:
            calls.append(self._call(method.__name__, method, values, named))

    def _call(self, name: str, method: Any, values: Sequence[Any], named: Any) -> Tagged:
        bound = inspect.signature(method).bind(*values, **named)
        bound.apply_defaults()
        names = [one.name for one in _parameters(method)[1:] if one.kind is not one.KEYWORD_ONLY]
        given = self._copied({key: bound.arguments[key] for key in names})
        return Tagged("fields", CALL, [name, *given.values()], tuple(names))

    def _copied(self, given: Demo) -> Demo:
        def cut(value: Any) -> Any:
            is_data = getattr(value, "ndim", 0) and len(value) > MOST_ROWS
            return value[:FIRST_ROWS] if is_data and len(value) == rows else value

        self._saw_tensors |= any(type(v).__module__ == "torch" for v in given.values())
        arrays = [value for value in given.values() if getattr(value, "ndim", 0)]
        rows = len(arrays[0]) if arrays else 0
        if any(rows in array.shape[1:] for array in arrays):
            rows = 0
        return {name: snapshot(cut(v), self.file.tree, self._nodes) for name, v in given.items()}


def _parameters(function: Any) -> list[inspect.Parameter]:
    declared = inspect.signature(function).parameters.values()
    return [one for one in declared if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
