"""Finding exercises, experiments and questions, built in or the learner's own."""

import ast
import io
import tokenize
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import algorithms
import drills
from app.study.home import Home
from app.study.own_ids import BUILT_IN_SUFFIX, FIRST_EXERCISES, FIRST_EXPERIMENTS, built_in_ids
from app.study.plan.step_kinds import StepKind
from app.study.text import slug, unknown
from drills.core.errors import BrokenContent, Refused
from drills.core.exercise import (
    MANIFEST,
    Exercise,
    content_id,
    load_exercise,
    read_vocabulary,
)
from drills.core.text import read_text
lazy from drills.core.verdict import Finding
lazy from drills.milestones.catalog import MILESTONES, Milestone
lazy from drills.questions.catalog import kinds
lazy from drills.questions.own import own_kind
lazy from drills.questions.question import QuestionKind

DRILLS = Path(drills.__file__).parent
ALGORITHMS = Path(algorithms.__file__).parent
VOCABULARIES = {"drill": DRILLS / "mistakes.toml", "problem": ALGORITHMS / "mistakes.toml"}
SEE_LIST = "`dailygrad list` shows them all."


@dataclass(frozen=True)
class CatalogItem:
    id: str
    kind: StepKind
    title: str
    topics: tuple[str, ...] = ()
    leetcode: int | None = None

    @property
    def noun(self) -> str:
        return "question" if self.kind is StepKind.QUESTIONS else self.kind.value


class Catalog:
    """Broken content is passed to `report` and left out."""

    def __init__(self, home: Home, report: Callable[[str], None]) -> None:
        self._home = home
        self._report = report
        self.refresh()

    def refresh(self) -> None:
        """Look again, for content that was added or changed since."""
        self._loaded: dict[str, Exercise] = {}
        self._questions: dict[str, QuestionKind] = {}
        vars(self).pop("question_files", None)
        ours = [folder for topic in built_in_topics() for folder in _exercises_in(topic)]
        own = _exercises_in(self._home.exercises)
        self._built_in_ids = built_in_ids(ours, own, self._home.exercises, FIRST_EXERCISES)
        self.exercise_folders = self._by_id(ours + own)
        ours = [file for found in built_in_experiment_folders() for file in _python_files_in(found)]
        own = _python_files_in(self._home.experiments)
        self._built_in_ids |= built_in_ids(ours, own, self._home.experiments, FIRST_EXPERIMENTS)
        self.experiment_files = self._by_id(ours + own)

    def id_of(self, path: Path) -> str:
        return self._built_in_ids.get(path) or content_id(path)

    def built_in_id(self, name: str, kind: StepKind = StepKind.DRILL) -> str:
        """The id in this home of what built-in content calls `name`. See `own_ids`."""
        known = self.experiment_files if kind is StepKind.EXPERIMENT else self.exercise_folders
        is_moved = known.get(name + BUILT_IN_SUFFIX) in self._built_in_ids
        return name + BUILT_IN_SUFFIX * is_moved

    def id_meant(self, name: str, named_in: Path) -> str:
        """The exercise that an exercise's folder or an experiment's file means by `name`."""
        is_ours = named_in.resolve().is_relative_to(DRILLS.resolve())
        return self.built_in_id(name) if is_ours else name

    def exercise(self, typed: str) -> Exercise:
        name = slug(typed)
        if name not in self.exercise_folders:
            raise unknown("drill or problem", typed, self.exercise_folders, SEE_LIST)
        if name not in self._loaded:
            self._loaded[name] = replace(load_exercise(self.exercise_folders[name]), given_id=name)
        return self._loaded[name]

    def kind_of(self, name: str) -> StepKind:
        """A built-in exercise's folder tells, so its manifest is not read."""
        if (folder := self.exercise_folders.get(name)) in self._built_in_ids:
            return StepKind.DRILL if str(folder).startswith(str(DRILLS)) else StepKind.PROBLEM
        return StepKind(self.exercise(name).kind)

    def exercise_kinds(self) -> dict[str, StepKind]:
        """Of every exercise that can be loaded."""
        return {
            name: self.kind_of(name)
            for name, folder in self.exercise_folders.items()
            if folder in self._built_in_ids or self.find_exercise(name)
        }

    def find_exercise(self, name: str) -> Exercise | None:
        """History outlives content, so an id may name nothing."""
        if name not in self.exercise_folders:
            return None
        try:
            return self.exercise(name)
        except Refused as fault:
            self._report(str(fault))
            return None

    def exercises(self) -> list[Exercise]:
        return [found for name in self.exercise_folders if (found := self.find_exercise(name))]

    def experiment(self, typed: str) -> Path:
        if slug(typed) not in self.experiment_files:
            raise unknown("experiment", typed, self.experiment_files, SEE_LIST)
        return self.experiment_files[slug(typed)]

    def experiment_title(self, name: str) -> str:
        return _title_of(self.experiment(name))

    @staticmethod
    def milestones() -> dict[str, Milestone]:
        return MILESTONES

    def milestone(self, typed: str) -> Milestone:
        if slug(typed) not in self.milestones():
            raise unknown("milestone", typed, self.milestones())
        return self.milestones()[slug(typed)]

    @cached_property
    def question_files(self) -> dict[str, Path]:
        """The learner's own kinds of question."""
        return self._by_id(_python_files_in(self._home.questions))

    def questions(self) -> dict[str, QuestionKind]:
        if not self.question_files:
            return kinds()
        if not self._questions:
            self._questions = dict(kinds())
            for name, path in self.question_files.items():
                try:
                    self._questions[name] = own_kind(path, _title_of(path))
                except Refused as fault:
                    self._report(str(fault))
        return self._questions

    def items(self) -> list[CatalogItem]:
        items = [
            CatalogItem(e.id, StepKind(e.kind), e.title, e.topics, e.leetcode)
            for e in self.exercises()
        ]
        items += [
            CatalogItem(k.id, StepKind.QUESTIONS, k.title, (k.topic,))
            for k in self.questions().values()
        ]
        for name in self.experiment_files:
            try:
                items.append(CatalogItem(name, StepKind.EXPERIMENT, self.experiment_title(name)))
            except Refused as fault:
                self._report(str(fault))
        return items + [
            CatalogItem(m.id, StepKind.MILESTONE, m.title) for m in self.milestones().values()
        ]

    def _by_id(self, paths: Iterable[Path]) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for path in paths:
            name = self.id_of(path)
            if found.setdefault(name, path) != path:
                self._report(f"{path} is skipped, because the id {name} is taken. Rename it.")
        return found


def _exercises_in(folder: Path) -> list[Path]:
    return [path.parent for path in sorted(folder.glob(f"*/{MANIFEST}"))]


def _python_files_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!_.]*.py"))


def _title_of(path: Path) -> str:
    """The docstring's first line, read without running the file."""
    tokens = tokenize.generate_tokens(io.StringIO(read_text(path)).readline)
    try:
        first = next(t for t in tokens if t.type not in (tokenize.COMMENT, tokenize.NL))
        docstring = first.type == tokenize.STRING and str(ast.literal_eval(first.string)).strip()
    except (SyntaxError, tokenize.TokenError) as error:
        raise BrokenContent(f"{path}: {error.args[0]}.") from error
    if not docstring:
        raise BrokenContent(f"{path}: start it with a docstring whose first line is its title.")
    return docstring.splitlines()[0]


def built_in_topics() -> list[Path]:
    """The folders that hold the built-in exercises, drills first."""
    return [topic for root in (DRILLS, ALGORITHMS) for topic in sorted(root.glob("content/[!_]*/"))]


def built_in_experiment_folders() -> list[Path]:
    return sorted(DRILLS.glob("content/*/experiments"))


def vocabulary(kind: str) -> dict[str, Finding]:
    """The mistakes that drills, or problems, have in common."""
    return read_vocabulary(VOCABULARIES[kind])


def finding(exercise: Exercise, code: str) -> Finding:
    return exercise.finding(code, VOCABULARIES[exercise.kind])
