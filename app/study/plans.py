"""Plans: folders of days, read one file at a time as they are needed."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import app
from app.study.context import Study
from app.study.days import Day, Step, read_day
from app.study.words import slug, unknown
from drills.harness.errors import Refused

BUILT_IN = Path(app.__file__).parent / "plans"
DEFAULT_PLAN = "numerics"
LESSON_SUFFIXES = (".md", ".markdown", ".txt")
NUMBER_PREFIX = re.compile(r"^(?:day[\W_]*)?\d+[\W_]+(?=\w)", re.I)


def plan_names(study: Study) -> list[str]:
    folders = (path for root in (BUILT_IN, study.home.plans) for path in sorted(root.glob("[!.]*")))
    return list(dict.fromkeys(path.name for path in folders if path.is_dir()))


def find_plan(study: Study, typed: str) -> "Plan":
    names = {slug(name): name for name in plan_names(study)}
    if slug(typed) not in names:
        raise unknown("plan", typed, names)
    return Plan(study, names[slug(typed)])


class Plan:
    """The learner's folder of the same name continues a built-in plan."""

    def __init__(self, study: Study, name: str) -> None:
        self.name = name
        self._study = study
        self._files = [
            (folder, file)
            for folder in (BUILT_IN / name, study.home.plans / name)
            for file in lesson_files(folder)
        ]

    def __len__(self) -> int:
        return len(self._files)

    def path(self, number: int) -> Path:
        folder, file = self._files[number - 1]
        return folder / file

    def number_of(self, file: str) -> int | None:
        return next((n for n, (_, name) in enumerate(self._files, 1) if name == file), None)

    def day(self, number: int) -> Day | None:
        """Return None for a broken day, and leave out steps whose content is missing."""
        path = self.path(number)
        try:
            day = read_day(path, self.name, number, self._default_id(number))
        except Refused as fault:
            self._study.notice(f"{fault} The day is skipped.")
            return None
        steps = (self._checked(step, path) for step in day.steps)
        return replace(day, steps=tuple(step for step in steps if step))

    def days(self, start: int = 1) -> Iterator[Day]:
        return (day for number in range(start, len(self) + 1) if (day := self.day(number)))

    def _default_id(self, number: int) -> str:
        """The file's name without its number, so that reordering days keeps their history."""
        file = self._files[number - 1][1]
        bare = NUMBER_PREFIX.sub("", file.rpartition(".")[0])
        twins = (name for _, name in self._files[: number - 1] if bare in name)
        taken = any(NUMBER_PREFIX.sub("", name.rpartition(".")[0]) == bare for name in twins)
        return slug(file.rpartition(".")[0] if taken else bare) or str(number)

    def _checked(self, step: Step, path: Path) -> Step | None:
        catalog = self._study.catalog
        try:
            if step.kind in ("drill", "problem"):
                return replace(step, kind=catalog.exercise(step.id).kind)
            if step.kind == "experiment":
                catalog.experiment(step.id)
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
    return sorted(lessons, key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(9), name.lower()))
