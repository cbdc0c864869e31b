"""Plans: folders of days, read one file at a time as they are needed."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path

import app
from app.study.catalog import SEE_LIST
from app.study.context import Study
from app.study.errors import Refused, explain
from app.study.plan.days import Day, Step, read_day
from app.study.plan.step_kinds import StepKind
from app.study.text import slug, unknown

BUILT_IN = Path(app.__file__).parent / "plans"
DEFAULT_PLAN = "numerics"
LESSON_SUFFIXES = (".md", ".markdown", ".txt")
DIGITS = re.compile(r"\d+")
NUMBER_PREFIX = re.compile(r"^(?:day[\W_]*)?\d+[\W_]+(?=\w)", re.I)
# Unlike the learner's own days, these do not change while the app runs.
_read_built_in = cache(read_day)


def plan_names(study: Study) -> list[str]:
    folders = (path for root in (BUILT_IN, study.home.plans) for path in sorted(root.glob("[!.]*")))
    return list(dict.fromkeys(path.name for path in folders if path.is_dir()))


def find_plan(study: Study, typed: str) -> Plan:
    names = {slug(name): name for name in plan_names(study)}
    if slug(typed) not in names:
        raise unknown("plan", typed, names)
    return Plan(study, names[slug(typed)])


class Plan:
    """The learner's folder of the same name continues a built-in plan."""

    def __init__(self, study: Study, name: str) -> None:
        self.name = name
        self._study = study
        self._built_in = lesson_files(BUILT_IN / name)
        try:
            self._files = self._built_in + lesson_files(study.home.plans / name)
        except OSError as error:
            study.notice(f"{explain(error)} Its days are skipped.")
            self._files = self._built_in

    def __len__(self) -> int:
        return len(self._files)

    def path(self, number: int) -> Path:
        root = BUILT_IN if number <= len(self._built_in) else self._study.home.plans
        return root / self.name / self._files[number - 1]

    def number_of(self, file: str) -> int | None:
        return next((n for n, name in enumerate(self._files, 1) if name == file), None)

    def number_from(self, file: str) -> int:
        """The number of this file, or of the day that took its place if it is gone."""
        later = (n for n, name in enumerate(self._files, 1) if _order(name) >= _order(file))
        return self.number_of(file) or next(later, max(1, len(self)))

    def day(self, number: int) -> Day | None:
        """Return None for a broken day, and leave out steps whose content is missing."""
        path = self.path(number)
        read = _read_built_in if number <= len(self._built_in) else read_day
        try:
            day = read(path, self.name, number, default_id(self._files, number))
        except Refused as fault:
            self._study.notice(f"{fault} The day is skipped.")
            return None
        steps = (self._checked(step, path) for step in day.steps)
        return replace(day, steps=tuple(step for step in steps if step))

    def days(self, start: int = 1) -> Iterator[Day]:
        return (day for number in range(start, len(self) + 1) if (day := self.day(number)))

    def built_in_days(self) -> Iterator[Day]:
        return filter(None, map(self.day, range(1, len(self._built_in) + 1)))

    def find_day(self, day_id: str) -> Day | None:
        """Files whose names resemble the id are read first, so a long plan is seldom read."""

        def resembles(number: int) -> bool:
            file = self._files[number - 1]
            return slug(_stem(file)) == day_id or f"{day_id}-".startswith(f"{slug(_bare(file))}-")

        numbers = range(1, len(self) + 1)
        days = map(self.day, chain(filter(resembles, numbers), numbers))
        return next((day for day in days if day and day.id == day_id), None)

    def _checked(self, step: Step, path: Path) -> Step | None:
        catalog = self._study.catalog
        try:
            if step.kind.is_exercise:
                return replace(step, kind=StepKind(catalog.exercise(step.id).kind))
            if step.kind is StepKind.EXPERIMENT:
                catalog.experiment(step.id)
            # Loading the questions would slow every launch, and `verify` vouches for our own days.
            if step.kind is StepKind.QUESTIONS and not path.is_relative_to(BUILT_IN):
                for kind in step.questions:
                    if kind not in catalog.questions():
                        raise unknown("kind of question", kind, catalog.questions(), SEE_LIST)
        except Refused as fault:
            self._study.notice(f"{path}: {fault} The step is skipped.")
            return None
        return step


def lesson_files(folder: Path) -> list[str]:
    """Return the names in natural order: 2 comes before 10."""
    if not folder.is_dir():
        return []
    names = (entry.name for entry in os.scandir(folder) if not entry.name.startswith((".", "_")))
    lessons = [name for name in names if name.lower().endswith(LESSON_SUFFIXES)]
    return sorted(lessons, key=_order)


def default_id(files: Sequence[str], number: int) -> str:
    """The file's name without its number, so that reordering days keeps their history."""
    file = files[number - 1]
    bare = _bare(file)
    taken = any(_bare(name) == bare for name in files[: number - 1] if bare in name)
    return slug(_stem(file) if taken else bare) or str(number)


def _order(file: str) -> tuple[str, str]:
    return DIGITS.sub(_padded, file.lower()), file


def _stem(file: str) -> str:
    return file.rpartition(".")[0]


def _bare(file: str) -> str:
    return NUMBER_PREFIX.sub("", _stem(file))


def _padded(digits: re.Match[str]) -> str:
    return digits[0].zfill(20)
