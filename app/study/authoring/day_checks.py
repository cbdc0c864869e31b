"""Checking a day more strictly than the app reads it."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from app.study.authoring.spelling import nearest, stray_keys
from app.study.catalog import SEE_LIST
from app.study.errors import Refused
from app.study.plan.day_files import default_ids
from app.study.plan.days import Day, options_in, read_day, split_front_matter, step_fields
from app.study.plan.plans import BUILT_IN, FIRST_DAYS, LATER_KEY
from app.study.plan.step_kinds import StepKind
from app.study.text import unknown
from drills.core.text import read_text

FRONT_KEYS = ("id", "title", "steps")
NOUNS = {StepKind.QUESTIONS: "kind of question"}


class PlanCheck:
    """`known` holds the ids that each kind of step may name."""

    def __init__(self, files: Sequence[Path], known: Mapping[StepKind, Collection[str]]) -> None:
        self._known = known
        self._days: dict[Path, Day | Refused] = {}
        self._first_with: dict[str, Path] = {}
        ids = default_ids(file.name for file in files)
        for number, (file, day_id) in enumerate(zip(files, ids, strict=True), 1):
            is_later = number > FIRST_DAYS and file.is_relative_to(BUILT_IN.resolve())
            try:
                day = self._days[file] = read_day(file, "", number, day_id, LATER_KEY * is_later)
                self._first_with.setdefault(day.key, file)
            except Refused as fault:
                self._days[file] = fault

    def id_of(self, path: Path) -> str:
        day = self._days[path]
        return day.id if isinstance(day, Day) else path.stem

    def faults(self, path: Path) -> Iterator[str]:
        day = self._days[path]
        if isinstance(day, Refused):
            yield str(day)
            return
        if (first := self._first_with[day.key]) != path:
            yield f"{path}: {first.name} has the id {day.id} too. Give this day its own `id:`."
        yield from _front_matter_faults(path, day)
        for step in (step for step in day.steps if step.kind in self._known):
            known = self._known[step.kind]
            for name in (name for name in step.questions or [step.id] if name not in known):
                yield f"{path}: {unknown(NOUNS.get(step.kind, step.kind), name, known, SEE_LIST)}"


def _front_matter_faults(path: Path, day: Day) -> Iterator[str]:
    front, lesson = split_front_matter(read_text(path))
    if not front and re.match(r"\s*(?:-+ *\n)?(?:\w+:.*\n)*steps *: *\n\s*- ", lesson, re.I):
        yield f"{path}: put a line of three hyphens, ---, above and below the front matter."
    # A blog's keys are welcome, so only a near miss of an absent key is a fault.
    absent = [key for key in FRONT_KEYS if key not in front]
    yield from stray_keys(path, (key for key in front if nearest(key, absent, 0.8)), absent)
    listed = (option for item in front.get("steps") or () for option in options_in(item))
    for fields in map(step_fields, listed):
        kind, *others = (key for key in fields if key in StepKind)
        for other in others:
            yield f"{path}: start the {other} step with a hyphen of its own."
        keys = (key for key in fields if key not in StepKind)
        yield from stray_keys(path, keys, ("minutes", "url", "function"), f" in the {kind} step")
    if not lesson.strip() and any(step.kind is StepKind.LESSON for step in day.steps):
        yield f"{path}: the lesson is empty. Write it, or list steps without `lesson`."
