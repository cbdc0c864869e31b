"""The functions that a lesson teaches, as steps. Proposing them runs nothing."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from app.study.authoring.making.folder import LONGEST_ID, Request, make_exercise
from app.study.authoring.names import KnownNames, squeezed
from app.study.catalog import Catalog
from app.study.context import Study
from app.study.errors import EXPECTED, Refused, explain
from app.study.plan.days import MOST_STEPS, Step
from app.study.plan.step_kinds import StepKind
from app.study.practice.snippets import snippets_in
from app.study.text import slug
from drills.making.source import NODE_CLASSES, SCAFFOLD, Definition, File, words_in

MOST_FUNCTIONS = 8
BROKEN_NAME = re.compile(r"naive|broken|wrong|bad|bug|unstable|unsafe|incorrect|brute|slow", re.I)
BROKEN_REMARK = re.compile(
    r"(?:#|\"\"\")\W*(?:this is |deliberately )?(?:broken|wrong|buggy|bug\b|bad\b|"
    r"don.t|do not|잘못|틀린|버그)|#\s*[❌✗]",
    re.I,
)
SHOWS = re.compile(r"\b(?:plt|ax|sns)\.|\binput\(|\bopen\(|perf_counter|time\.time")
# Words that tell versions of one function apart.
VERSION = re.compile(r"^(?:my|stable|safe|fast|np|numpy|compute)_|_(?:stable|safe|np|numpy|v?\d)$")


@dataclass(frozen=True)
class NotMade:
    function: str
    cause: str


def lesson_code(lesson: str) -> str:
    """Its snippets as one file, less those that are not whole Python."""
    parts: list[str] = []
    for snippet in snippets_in(lesson):
        with suppress(Refused):
            file = File(snippet.code)
            redefines = any(
                re.search(rf"def {name}\(", "".join(parts)) for name in file.definitions
            )
            if not (redefines and BROKEN_REMARK.search(file.text)):
                parts.append(file.text.strip("\n") + "\n")
    return "\n".join(parts)


def with_functions(catalog: Catalog, lesson: str, steps: Sequence[Step]) -> tuple[Step, ...]:
    """Add a step for each function that it teaches, after the drills that are there."""
    try:
        file = File(lesson_code(lesson))
    except Refused:
        return tuple(steps)
    taught = list(_taught(file, lesson))
    names = KnownNames(catalog) if taught else None
    added: list[Step] = []
    for function in taught:
        assert names
        known = _known(names, function) or _known(names, VERSION.sub("", function))
        kind = StepKind.PROBLEM if function in file.methods else StepKind.DRILL
        if not known or (known.kind is not kind and known.id not in (step.id for step in steps)):
            taken = {*catalog.exercise_folders, *catalog.experiment_files, *catalog.questions()}
            name = _free(function, taken | {step.id for step in added})
            added.append(Step(kind, name, function=function))
        elif known.id not in (step.id for step in (*steps, *added)):
            added.append(known)
    first = [step for step in steps if step.kind in (StepKind.LESSON, StepKind.DRILL)]
    room = min(MOST_FUNCTIONS, MOST_STEPS - len(steps))
    return (*first, *added[:room], *(step for step in steps if step not in first))


def make_steps(
    study: Study,
    title: str,
    lesson: str,
    steps: Sequence[Step],
    progress: Callable[[str], None] = lambda _: None,
) -> tuple[list[Step], list[NotMade]]:
    """Run the lesson's code, in the child process. Return the steps that can now be done."""
    kept, failed, code = [], [], lesson_code(lesson)
    for step in steps:
        try:
            if needs_making(study, step):
                progress(step.function)
                origin = f"the lesson “{title}”"
                kind = step.kind is StepKind.DRILL
                request = Request(
                    "drill" if kind else "problem", step.id, code, origin, step.function
                )
                make_exercise(study, request)
        except EXPECTED as fault:
            failed.append(NotMade(step.function, explain(fault)))
        else:
            kept.append(step)
    return kept, failed


def needs_making(study: Study, step: Step) -> bool:
    return bool(step.function) and step.id not in study.catalog.exercise_folders


def _known(names: KnownNames, function: str) -> Step | None:
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", function)
    found = (step for match, step in names.found_in(words) if squeezed(match[0]) == squeezed(words))
    return next((step for step in found if step.kind in (StepKind.DRILL, StepKind.PROBLEM)), None)


def _free(function: str, taken: set[str]) -> str:
    name = slug(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", function))[: LONGEST_ID - 3].strip("-")
    return next(one for n in count(1) if (one := name + f"-{n}" * (n > 1)) not in taken)


def _taught(file: File, lesson: str) -> Iterator[str]:
    for name, definition in file.definitions.items():
        text = file.written(definition)
        before = file.text.split("\n")[max(0, definition.lineno - 2)]
        is_broken = BROKEN_NAME.search(name) or BROKEN_REMARK.search(f"{before}\n{text}")
        is_aside = SCAFFOLD.search(name) or name in NODE_CLASSES or SHOWS.search(text)
        if (
            not (is_broken or is_aside)
            and _computes(definition)
            and _stands_out(file, name, lesson)
        ):
            yield name


def _computes(definition: Definition) -> bool:
    """It takes something, and returns something or changes an argument."""
    inside = list(ast.walk(definition))
    if isinstance(definition, ast.ClassDef):
        return any(isinstance(n, ast.FunctionDef) and n.name != "__init__" for n in inside)
    gives = any(isinstance(n, ast.Return | ast.Yield | ast.YieldFrom) and n.value for n in inside)
    stores = any(isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store) for n in inside)
    prints = any(isinstance(n, ast.Name) and n.id == "print" for n in inside)
    return bool(definition.args.args) and (gives or (stores and not prints))


def _stands_out(file: File, name: str, lesson: str) -> bool:
    """A helper that only other functions call is taught if the prose speaks of it."""
    word = re.compile(rf"\b{name}\b")
    users = [s for s in file.statements if word.search(file.written(s))]
    users = [s for s in users if getattr(s, "name", "") != name]
    is_helper = users and all(
        isinstance(s, Definition) and not SCAFFOLD.search(s.name) for s in users
    )
    prose = squeezed(re.sub(r"(?s)```.*?```", "", lesson))
    if name in file.methods:
        return not any(name in words_in(file.definitions[m]) for m in file.methods - {name})
    return not is_helper or squeezed(name) in prose
