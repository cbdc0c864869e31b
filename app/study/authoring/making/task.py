"""Turning a function into the files of an exercise. This runs only in the child process."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import MISSING, fields, is_dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from algorithms.made import DIALECT, NODES, draw_nodes, write_nodes
from algorithms.specs.nodes import is_node
from app.study.authoring.making.outcome import NoExample, Written
from drills.core import pytorch
from drills.core.errors import Refused
from drills.core.exercise import MANIFEST, Kind, load_exercise
from drills.making import scaling, statement
from drills.making.demos import CALLS, Demo, Watcher
from drills.making.forms import CALL
from drills.making.grading import Inputs
from drills.making.inference import infer
from drills.making.oracle import Dialect, Oracle
from drills.making.seen import Tagged
from drills.making.source import File

FEWEST_INPUTS = 2
SHAPE_SIZES, SHAPE_S = (2, 4, 8, 16, 512), 0.3
CASES_HEAD = '''"""Rules inferred from the examples, and inputs drawn to keep them."""

from math import inf, nan

from drills.making.made import Family, Form, Made, Rule

MADE = '''
SHAPES = """from algorithms.made import draw_nodes
from drills.making.scaling import shapes_beside

SHAPES = shapes_beside(__file__, {!r}, draw_nodes)
"""


def make(
    kind: Kind,
    source: str,
    function: str,
    examples: Sequence[str],
    about: dict[str, Any],
    origin: str,
) -> Written:
    """`about` holds keys for the manifest, and `origin` says where the code came from."""
    file = File(source)
    dialect = _dialect(kind)
    watcher = Watcher(file, function, dialect.names_for(source), _read_nodes)
    demos = watcher.run()
    demos += [_as_meant(watcher, watcher.typed(text), demos) for text in examples]
    if not demos:
        raise NoExample(_no_example(watcher))
    demos = _with_nodes(watcher, demos)
    try:
        if kind == "drill" and (function in file.methods or any(map(_has_nodes, demos))):
            raise Refused("code in LeetCode's form, or on nodes, is for `new problem`")
        if kind == "problem" and pytorch.wants_tensors(file.reference(function), function):
            raise Refused("code in PyTorch is for `new drill`")
        inferred = infer(watcher, demos, dialect, draw_nodes)
        oracle, made = inferred.oracle, inferred.oracle.made
        if (drawn := sum(map(len, made.inputs.values()))) + len(made.examples) < FEWEST_INPUTS:
            raise Refused("it fails on every input that was drawn like its example. Give more")
    except Refused as cause:
        raise Refused(f"{function} cannot be made into a {kind}: {cause}.") from None
    definition = file.definitions[function]
    manifest = {"kind": kind, "title": function, "function": function} | about
    manifest |= {"parameters": made.parameters, "hints": statement.hints(oracle, definition)}
    manifest |= {"made": True} | ({"leetcode_method": function} if function in file.methods else {})
    files = {
        MANIFEST: "".join(
            f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in manifest.items()
        ),
        "statement.md": statement.statement(oracle, definition, inferred.clues),
        "explanation.md": statement.explanation(function, origin),
        "reference.py": oracle.source,
        "starter.py": watcher.with_imports(file.starter(function, keeps_init=made.has_weights)),
        "cases.py": CASES_HEAD + _written(made) + "\n",
    }
    if kind == "problem":
        files["shapes.py"] = SHAPES.format(list(_scalable(oracle)))
    return Written(function, files, len(made.examples), drawn)


def restate(folder: Path, unfair: str) -> list[tuple[str, str]]:
    """Paragraphs of the statement, before and after this input is thrown out."""
    exercise = load_exercise(folder)
    inputs = Inputs(exercise, _dialect(exercise.kind), draw_nodes)
    before = statement.about_inputs(inputs.oracle, inputs.thrown_out)
    inputs.throw_out(inputs.parse(unfair))
    return list(zip(before, statement.about_inputs(inputs.oracle, inputs.thrown_out), strict=True))


def _dialect(kind: Kind) -> Dialect:
    return DIALECT if kind == "problem" else Dialect()


def _no_example(watcher: Watcher) -> str:
    form = ", ".join(f"{p.name}=…" for p in watcher.parameters if p.default is p.empty)
    form = ", ".join(filter(None, (form, f'{CALLS}=[["method", …], …]' * watcher.is_class)))
    why = (
        f"No call of {watcher.name} could be used: {watcher.troubles[0]}"
        if watcher.troubles
        else ""
    )
    return f"{why or f'The code never calls {watcher.name}'}. It needs an example, such as {form}"


def _read_nodes(value: Any) -> Tagged | None:
    if not is_node(value) or hasattr(value, "neighbors"):
        return None
    return Tagged("nodes", "tree" if hasattr(value, "left") else "linked list", write_nodes(value))


def _has_nodes(demo: Demo) -> bool:
    return any(isinstance(value, Tagged) and value.sort == "nodes" for value in demo.values())


def _as_meant(watcher: Watcher, typed: Demo, demos: Sequence[Demo]) -> Demo:
    """A list that was typed stands for an array where the code works on arrays."""
    code = watcher.file.reference(watcher.name)
    on_arrays = any(word in code for word in ("np.", "numpy", "torch", " @ ", ".sum(", ".shape"))

    def meant(value: Any, known: Any) -> Any:
        if isinstance(value, Tagged) and value.box == CALL:
            return Tagged(value.sort, CALL, [meant(v, None) for v in value.value], value.names)
        if isinstance(value, dict):
            return {key: meant(item, None) for key, item in value.items()}
        if not isinstance(value, list) or (known is not None and not isinstance(known, np.ndarray)):
            return value
        try:
            if on_arrays and value and (array := np.array(value)).dtype.kind in "biuf":
                return array
        except ValueError:  # its rows differ in length
            pass
        return [meant(item, None) for item in value]

    known = {name: value for demo in demos for name, value in demo.items() if name != CALLS}
    return {name: meant(value, known.get(name)) for name, value in typed.items()}


def _with_nodes(watcher: Watcher, demos: list[Demo]) -> list[Demo]:
    """A list stands for nodes where the code says so, and None for no nodes."""
    code = watcher.file.reference(watcher.name)
    for parameter in watcher.parameters:
        name, said = parameter.name, str(parameter.annotation)
        values = [demo.get(name) for demo in demos]
        boxes = {v.box for v in values if isinstance(v, Tagged) and v.sort == "nodes"}
        if "TreeNode" in said or f"{name}.left" in code or (name == "root" and ".left" in code):
            boxes.add("tree")
        elif "ListNode" in said or f"{name}.next" in code or (name == "head" and ".next" in code):
            boxes.add("linked list")
        given = (value.value if isinstance(value, Tagged) else value for value in values)
        lists: list[Any] = [[] if value is None else value for value in given]
        if not boxes or "ist[" in said or not all(isinstance(one, list) for one in lists):
            continue
        box = boxes.pop()
        if box == "tree" and not any(NODES["search tree"].fault(one, ()) for one in lists):
            box = "search tree" if " < " in code and "valid" not in code.lower() else box
        elif box != "tree" and all(a <= b for one in lists for a, b in pairwise(one)):
            box = "sorted linked list" if ".val" in code and "sort" not in watcher.name else box
        demos = [d | {name: Tagged("nodes", box, one)} for d, one in zip(demos, lists, strict=True)]
    return demos


def _scalable(oracle: Oracle) -> Iterator[str]:
    family = oracle.made.families[0]
    for phrase in scaling.phrases(family):
        try:
            inputs = [scaling.scaled(family, phrase, n, draw_nodes) for n in SHAPE_SIZES]
        except ValueError, TypeError, LookupError:
            continue
        outcomes = [oracle.attempt(one, SHAPE_S) for one in inputs[:-1]]
        grows = len(repr(inputs[-1])) > len(repr(inputs[0]))
        if grows and not any(outcome.raised for outcome in outcomes):
            yield phrase


def _written(value: Any, indent: str = "") -> str:
    """Python that makes the value again, with one rule or one input on each line."""
    inner = indent + "    "
    if is_dataclass(value) and not isinstance(value, type):
        given = [(f, getattr(value, f.name)) for f in fields(value)]
        given = [
            (f, v) for f, v in given if v != f.default and (v != {} or f.default_factory is MISSING)
        ]
        name = type(value).__name__
        if name in ("Form", "Rule"):
            texts = (f"{f'{f.name}=' * (n > 1)}{_flat(v)}" for n, (f, v) in enumerate(given))
            return f"{name}({', '.join(texts)})"
        lines = (f"{inner}{f.name}={_written(v, inner)},\n" for f, v in given)
        return f"{name}(\n{''.join(lines)}{indent})"
    if isinstance(value, dict) and any(isinstance(item, list) for item in value.values()):
        lines = (f"{inner}{key!r}: {_written(item, inner)},\n" for key, item in value.items())
        return f"{{\n{''.join(lines)}{indent}}}"
    if value and (isinstance(value, list) or (isinstance(value, tuple) and is_dataclass(value[0]))):
        lines = (f"{inner}{_written(i, inner) if is_dataclass(i) else repr(i)},\n" for i in value)
        opening, closing = "[]" if isinstance(value, list) else "()"
        return f"{opening}\n{''.join(lines)}{indent}{closing}"
    return repr(value)


def _flat(value: Any) -> str:
    if isinstance(value, tuple) and value and is_dataclass(value[0]):
        return f"({''.join(f'{_written(item)}, ' for item in value).rstrip()})"
    return repr(value)
