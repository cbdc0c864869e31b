"""What `verify` is to check: everything, or whatever a path or an id stands for."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from app.study.catalog import SEE_LIST, built_in_experiment_folders, built_in_topics
from app.study.context import Study
from app.study.errors import Refused
from app.study.plan import position
from app.study.plan.day_files import LESSON_SUFFIXES, lesson_files
from app.study.plan.plans import BUILT_IN, find_plan, plan_names
from app.study.text import slug, unknown
from drills.core.exercise import MANIFEST, SOLUTIONS
from drills.core.text import read_text

EXERCISE_FILES = (
    MANIFEST,
    "statement.md",
    "starter.py",
    "reference.py",
    "explanation.md",
    "cases.py",
)
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
# Checking an experiment runs it, so no other Python file may be taken for one.
DECLARES_EXPERIMENT = re.compile(r"^(EXPERIMENT\b|from drills\.experiments\.author )", re.M)
MOST_FOLDERS = 5_000


@dataclass
class Content:
    exercises: list[Path] = field(default_factory=list)
    experiments: list[Path] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    # Each day to check, with all the files of its plan.
    days: dict[Path, tuple[Path, ...]] = field(default_factory=dict)
    # Files that the app will never find, each with its repair.
    strays: dict[Path, str] = field(default_factory=dict)

    def __len__(self) -> int:
        return sum(map(len, vars(self).values()))


def find_content(study: Study, typed: str | None) -> Content:
    search = _Search(study)
    if typed is None:
        search.everything()
    elif typed.strip() and os.path.exists(path := os.path.expanduser(typed)):  # noqa: PTH110, PTH111
        search.path(Path(path).resolve())
        if not search.found:
            raise Refused(f"{path} holds no exercise, experiment or day.")
    else:
        search.name(typed)
    return search.found


def is_ignored(name: str) -> bool:
    """Hidden files, bytecode, editors' leavings, and whatever is set aside with an underscore."""
    return name.startswith((".", "_", "#")) or name.endswith("~") or name == "Thumbs.db"


class _Search:
    def __init__(self, study: Study) -> None:
        self.found = Content()
        self._study = study
        self._visited: set[Path] = set()
        home = study.home
        self._plans = BUILT_IN.resolve(), home.plans.resolve()
        folders = *built_in_experiment_folders(), home.experiments
        self._experiments = tuple(folder.resolve() for folder in folders)
        roots = *built_in_topics(), home.exercises
        self._exercises = tuple(root.resolve() for root in roots)

    def everything(self) -> None:
        for root in filter(Path.is_dir, (*self._exercises, *self._experiments, *self._plans)):
            self._folder(root)
        self.found.questions += self._study.catalog.questions()

    def path(self, path: Path) -> None:
        if path.is_dir():
            self._folder(path)
        elif self._is_exercise(path.parent):
            self.found.exercises.append(path.parent)
        elif path.parent == self._study.home.questions.resolve():
            self.name(path.stem)
        elif path.suffix == ".py" and self._is_experiment(path):
            self.found.experiments.append(path)
        elif path.suffix.lower() in LESSON_SUFFIXES:
            plan = self._plan_files(path.parent) if path.parent.parent in self._plans else ()
            self.found.days[path] = plan if path in plan else (path,)

    def name(self, typed: str) -> None:
        study, catalog, name = self._study, self._study.catalog, slug(typed)
        if name in catalog.exercise_folders:
            self.found.exercises.append(catalog.exercise_folders[name].resolve())
        if name in catalog.experiment_files:
            self.found.experiments.append(catalog.experiment_files[name].resolve())
        if name in catalog.questions():
            self.found.questions.append(name)
        plans = [slug(plan) for plan in plan_names(study)]
        if name in plans:
            for folder in (root / find_plan(study, name).name for root in self._plans):
                if folder.is_dir():
                    self._folder(folder)
        if self.found or name in plans:
            return
        if re.search(r"[/\\.]", typed):
            raise Refused(f"There is no file or folder {typed}.")
        plan = position.active_plan(study)
        if day := plan.find_day(name):
            self.path(plan.path(day.number).resolve())
            return
        known = [*catalog.exercise_folders, *catalog.experiment_files, *catalog.questions(), *plans]
        raise unknown("file, folder or id", typed, known, SEE_LIST)

    def _folder(self, folder: Path) -> None:
        if folder.resolve() in self._visited:
            return
        self._visited.add(folder.resolve())
        if len(self._visited) > MOST_FOLDERS:
            raise Refused(f"That is more than {MOST_FOLDERS:,} folders. Name a smaller one.")
        if self._is_exercise(folder):
            self.found.exercises.append(folder)
            return
        plan = self._plan_files(folder)
        for path in sorted(folder.iterdir()):
            if is_ignored(path.name):
                continue
            if path.is_dir():
                self._folder(path)
            elif repair := self._misplaced(path):
                self.found.strays[path] = repair
            elif path.suffix == ".py" and self._is_experiment(path):
                self.found.experiments.append(path)
        if folder not in (*self._exercises, *self._experiments, *self._plans):
            self.found.days |= {path: plan for path in plan if path.parent == folder}

    def _misplaced(self, file: Path) -> str:
        folder, suffix = file.parent, file.suffix.lower()
        if folder in self._exercises:
            return "an exercise is a folder. Move this file into one."
        if folder in self._experiments and file.suffix != ".py":
            return "an experiment is a .py file. Rename this one, or move it away."
        if folder in self._plans:
            return "a plan is a folder. Move this file into one."
        if suffix in LESSON_SUFFIXES and folder.parent.parent in self._plans:
            return "days in a subfolder are never shown. Move it up into the plan's folder."
        if folder.parent in self._plans and suffix not in (*LESSON_SUFFIXES, *PICTURES):
            return "a day's name ends in .md or .txt. Rename this file, or move it away."
        return ""

    def _plan_files(self, folder: Path) -> tuple[Path, ...]:
        continued = folder.parent in self._plans
        folders = [root / folder.name for root in self._plans] if continued else [folder]
        return tuple(part / name for part in folders for name in lesson_files(part))

    def _is_exercise(self, folder: Path) -> bool:
        if folder.parent == self._study.home.exercises.resolve() or (folder / MANIFEST).exists():
            return True
        # A folder whose manifest is misspelt still gives itself away.
        return sum((folder / name).exists() for name in (*EXERCISE_FILES, SOLUTIONS)) >= 3

    def _is_experiment(self, path: Path) -> bool:
        with suppress(Refused):
            return path.parent in self._experiments or bool(
                DECLARES_EXPERIMENT.search(read_text(path))
            )
        return False
