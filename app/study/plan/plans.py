"""Plans: folders of days, read one file at a time as they are needed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import app
from app.study.catalog import SEE_LIST
from app.study.context import Study
from app.study.errors import Refused, explain
from app.study.plan.day_files import default_ids, lesson_files, number_in, order
from app.study.plan.days import Day, Step, read_day
from app.study.plan.own_days import OwnDay, own_days
from app.study.plan.step_kinds import StepKind
from app.study.text import slug, unknown

BUILT_IN = Path(app.__file__).parent / "plans"
DEFAULT_PLAN = "numerics"
# The built-in plan first had this many days, and learners numbered their own from there.
FIRST_DAYS = 14
# No id holds a colon, so a later built-in day never shares its progress with one of theirs.
LATER_KEY = "built-in:"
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


def note_renamed_days(study: Study) -> None:
    """Reading a plan records its renames, in a file that an export carries."""
    for name in plan_names(study):
        Plan(study, name)


class Plan:
    """The learner's folder of the same name continues a built-in plan.

    Own days that follow on from its first days keep their numbers, and its later days follow them.
    """

    def __init__(self, study: Study, name: str) -> None:
        self.name = name
        self._study = study
        built_in = lesson_files(BUILT_IN / name)
        self._built_in_ids = dict(zip(built_in, default_ids(built_in), strict=True))
        first, later = built_in[:FIRST_DAYS], built_in[FIRST_DAYS:]
        try:
            own = own_days(study.home.plans / name, after=first)
        except OSError as error:
            study.notice(f"{explain(error)} Its days are skipped.")
            own = []
        early = _count_following_on(own, len(built_in)) if later else 0
        # A built-in day is its file's name.
        self._days: list[str | OwnDay] = [*first, *own[:early], *later, *own[early:]]

    def __len__(self) -> int:
        return len(self._days)

    def is_built_in(self, number: int) -> bool:
        return isinstance(self._days[number - 1], str)

    def path(self, number: int) -> Path:
        if isinstance(day := self._days[number - 1], str):
            return BUILT_IN / self.name / day
        return self._study.home.plans / self.name / day.file

    def own_days(self) -> Iterator[tuple[int, OwnDay]]:
        """Each with its number. No file is read."""
        return ((n, day) for n, day in enumerate(self._days, 1) if not isinstance(day, str))

    def number_of(self, file: str) -> int | None:
        """Of one of the learner's files."""
        return next((number for number, day in self.own_days() if day.file == file), None)

    def number_from(self, file: str) -> int:
        """The number of the own day that took this file's place, or else of the last, or else 1."""
        number = 1
        for number, day in self.own_days():
            if order(day.file) >= order(file):
                return number
        return number

    def day(self, number: int) -> Day | None:
        """Return None for a broken day, and leave out steps whose content is missing."""
        path, listed = self.path(number), self._days[number - 1]
        try:
            if isinstance(listed, str):
                prefix = LATER_KEY * (number > FIRST_DAYS)
                day = _read_built_in(path, self.name, number, self._built_in_ids[listed], prefix)
            else:
                day = read_day(path, self.name, number, listed.id)
        except Refused as fault:
            self._study.notice(f"{fault} The day is skipped.")
            return None
        steps = (self._checked(step, path, isinstance(listed, str)) for step in day.steps)
        return replace(day, steps=tuple(step for step in steps if step))

    def days(self, start: int = 1) -> Iterator[Day]:
        return (day for number in range(start, len(self) + 1) if (day := self.day(number)))

    def built_in_days(self) -> Iterator[Day]:
        return filter(None, map(self.day, filter(self.is_built_in, range(1, len(self) + 1))))

    def find_day(self, key: str, likely_file: str = "") -> Day | None:
        """By its key, or failing that its id. No other file of the learner's is read."""
        for number, own in self.own_days():
            if own.id == key:
                return self.day(number)
        numbers = [n for n, day in enumerate(self._days, 1) if isinstance(day, str)]
        numbers.sort(key=lambda number: self._days[number - 1] != likely_file)
        days = filter(None, map(self.day, numbers))
        return next((day for day in days if key in (day.key, day.id)), None)

    def _checked(self, step: Step, path: Path, is_ours: bool) -> Step | None:
        catalog = self._study.catalog
        if is_ours and (step.kind.is_exercise or step.kind is StepKind.EXPERIMENT):
            step = replace(step, id=catalog.built_in_id(step.id, step.kind))
        try:
            if step.kind.is_exercise:
                return replace(step, kind=catalog.kind_of(step.id))
            if step.kind is StepKind.EXPERIMENT:
                catalog.experiment(step.id)
            if step.kind is StepKind.MILESTONE:
                catalog.milestone(step.id)
            # Loading the questions would slow every launch, and `verify` vouches for our own days.
            if step.kind is StepKind.QUESTIONS and not is_ours:
                for kind in step.questions:
                    if kind not in catalog.questions():
                        raise unknown("kind of question", kind, catalog.questions(), SEE_LIST)
        except Refused as fault:
            self._study.notice(f"{path}: {fault} The step is skipped.")
            return None
        return step


def _count_following_on(own: list[OwnDay], built_in: int) -> int:
    """Those before the first whose number leaps over the later built-in days."""
    previous = FIRST_DAYS
    for place, day in enumerate(own):
        number = number_in(day.file) or previous
        if number > built_in and number - previous > (built_in - FIRST_DAYS) / 2:
            return place
        previous = number
    return len(own)
