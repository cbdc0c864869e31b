"""Turning any lesson, from a file or pasted, into the last day of a plan."""

import hashlib
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import yaml

from app.study.authoring.making.lessons import NotMade, make_steps, needs_making, with_functions
from app.study.authoring.mentions import proposed_steps
from app.study.authoring.posts.reading import LARGEST_POST, check_lesson_size, read_post
from app.study.context import Study
from app.study.errors import Refused
from app.study.files import write_text
from app.study.plan import position
from app.study.plan.daily_practice import PRACTICE
from app.study.plan.day_files import lesson_files
from app.study.plan.days import EITHER, Day, Step, split_front_matter, steps_in, title_in
from app.study.plan.plans import Plan, plan_names
from app.study.plan.step_kinds import StepKind
from app.study.text import printable, slug, tidy
from drills.core.text import read_text

LONGEST_NAME = 40
LONGEST_GIVEN_TITLE = 200
NOT_RUN = "The lesson's code was not run."
LESSON = Step(StepKind.LESSON, "")


@dataclass(frozen=True)
class DayDraft:
    title: str
    lesson: str
    is_markdown: bool
    # The steps of its own front matter, or else the lesson and those that its text suggests.
    steps: tuple[Step, ...]
    has_own_steps: bool
    # The same for the same words, however they were saved. It ends the day's id.
    fingerprint: str
    source: Path | None = None


@dataclass(frozen=True)
class AddedDay:
    day: Day
    path: Path
    # False when the plan already had this lesson.
    is_new: bool = True
    starts_plan: bool = False
    not_made: Sequence[NotMade] = ()


def draft_from_file(study: Study, path: Path, *, with_steps: bool = True) -> DayDraft:
    text = read_text(path, LARGEST_POST)
    try:
        return draft_from_text(study, text, path, with_steps=with_steps)
    except Refused as fault:
        raise Refused(f"{path}: {fault}") from fault


def draft_from_text(
    study: Study, text: str, source: Path | None = None, *, with_steps: bool = True
) -> DayDraft:
    text = re.sub(r"\r\n?|[\f\v\x85\u2028\u2029]", "\n", text.lstrip("\ufeff"))
    text = unicodedata.normalize("NFC", printable(text))
    front, lesson = split_front_matter(text)
    named_markdown = bool(front) or bool(source and source.suffix.lower() in (".md", ".markdown"))
    post = read_post(lesson, named_markdown=named_markdown)
    lesson = post.markdown if post else lesson
    title = title_in({"title": post.title} | front if post else front, lesson)
    has_own_steps = with_steps and bool(front.get("steps"))
    if not lesson.strip() and not has_own_steps:
        raise Refused("There is no lesson in it to add.")
    steps: tuple[Step, ...] = (LESSON,)
    if has_own_steps:
        steps = steps_in(front, "", "lesson")
    elif with_steps:
        steps += proposed_steps(study.catalog, title, lesson)
        steps = with_functions(study.catalog, lesson, steps)
    return DayDraft(
        title=title or (source.stem if source else "Untitled"),
        lesson=lesson.strip("\n") + "\n",
        is_markdown=post is not None,
        steps=steps,
        has_own_steps=has_own_steps,
        fingerprint=hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:10],
        source=source,
    )


def target_plan(study: Study, typed: str | None) -> Plan:
    """The active plan, the one with this name, or a new one that has no days yet."""
    if typed is None:
        return position.active_plan(study)
    name = {slug(name): name for name in plan_names(study)}.get(slug(typed), _file_name(typed))
    if not name or len(slug(name)) > LONGEST_NAME:
        raise Refused(f"Name the plan with 1 to {LONGEST_NAME} letters or digits.")
    if name == PRACTICE:
        raise Refused(f"The name {PRACTICE} is kept for the days after a plan ends. Pick another.")
    return Plan(study, name)


def already_added(study: Study, plan: Plan, draft: DayDraft) -> AddedDay | None:
    """Look inside the files, since they may have been renamed or edited since."""
    mark = f"-{draft.fingerprint}".encode()
    source = draft.source.resolve() if draft.source else None
    for number in range(len(plan), 0, -1):
        path = plan.path(number)
        with suppress(OSError), path.open("rb") as file:
            is_source = source and path.name == source.name and path.samefile(source)
            if (is_source or mark in file.read(1024)) and (day := plan.day(number)):
                return AddedDay(day, path, is_new=False)
    return None


def checked_title(draft: DayDraft, typed: str) -> str:
    title = " ".join(tidy(typed, "title").split()) or draft.title
    if len(title) > LONGEST_GIVEN_TITLE:
        raise Refused(f"Give the day a title of at most {LONGEST_GIVEN_TITLE} characters.")
    return title


def add_with_drills(
    study: Study,
    plan: Plan,
    draft: DayDraft,
    steps: Sequence[Step],
    title: str,
    *,
    may_run_code: bool,
    progress: Callable[[str], None] = lambda _: None,
) -> AddedDay:
    """The day is added whether or not its functions can be made into drills."""
    title = checked_title(draft, title)
    if may_run_code:
        steps, not_made = make_steps(study, title, draft.lesson, steps, progress)
    else:
        not_made = [NotMade(step.function, NOT_RUN) for step in steps if needs_making(study, step)]
        steps = [step for step in steps if not needs_making(study, step)]
    return replace(add_day(study, plan, draft, steps or [LESSON], title), not_made=not_made)


def add_drills_later(study: Study, plan: Plan, added: AddedDay, draft: DayDraft) -> AddedDay:
    """For a day that was added without running its code. The rest of its file stays as it is."""
    text = read_text(added.path)
    opening = re.match(r"---\n(?:(?!---).*\n)*?steps:\n(?:- lesson\n)?(?=- |---)", text)
    wanted = [step for step in draft.steps if needs_making(study, step)]
    if not (opening and wanted):
        return added
    steps, not_made = make_steps(study, added.day.title, draft.lesson, wanted)
    if steps and read_text(added.path) == text:
        block = yaml.safe_dump([*_listed_steps(steps)], allow_unicode=True, sort_keys=False)
        write_text(added.path, opening[0] + block + text[opening.end() :])
    day = Plan(study, plan.name).day(added.day.number) or added.day
    return replace(added, day=day, not_made=not_made)


def add_day(
    study: Study, plan: Plan, draft: DayDraft, steps: Sequence[Step], title: str = ""
) -> AddedDay:
    if earlier := already_added(study, plan, draft):
        return earlier
    title = checked_title(draft, title)
    name = slug(slug(title)[:LONGEST_NAME]) or "day"
    front = {"id": f"{name}-{draft.fingerprint}", "title": title, "steps": [*_listed_steps(steps)]}
    block = yaml.safe_dump(front, allow_unicode=True, sort_keys=False, width=1000)
    text = f"---\n{block}---\n{draft.lesson}"
    check_lesson_size(text)
    split_front_matter(text)  # refuses, before anything is written, what could not be read back
    folder = study.home.plans / plan.name
    stem = _file_name(name) or "day"
    suffix = ".md" if draft.is_markdown else ".txt"
    path = folder / f"{_next_prefix(lesson_files(folder), len(plan) + 1)}-{stem}{suffix}"
    write_text(path, text)
    grown = Plan(study, plan.name)
    day = grown.day(grown.number_of(path.name) or len(grown))
    if day is None:
        raise Refused(
            f"{path} was written but cannot be read. `dailygrad verify` names the repair."
        )
    return AddedDay(day, path, starts_plan=not len(plan))


def unsent_text(study: Study) -> str:
    """What was pasted into the form last time, and never added."""
    return read_text(_unsent(study), 4 * LARGEST_POST) if _unsent(study).exists() else ""


def keep_unsent_text(study: Study, text: str) -> None:
    if text.strip():
        write_text(_unsent(study), printable(text))
    else:
        _unsent(study).unlink(missing_ok=True)


def _unsent(study: Study) -> Path:
    return study.home.plans / ".unsent.txt"


def _file_name(words: str) -> str:
    """Leave out what this system cannot put in a file's name: Hangul, in an ASCII locale."""
    encoding = sys.getfilesystemencoding()
    return slug(slug(words).encode(encoding, "ignore").decode(encoding))


def _next_prefix(files: list[str], number: int) -> str:
    """A start for a file name that sorts after all of these, however they are named."""
    if not files:
        return f"{number:02}"
    last = files[-1].rpartition(".")[0]
    if counted := re.match(r"([^0-9]*)([0-9]+)", last):
        return f"{counted[1]}{max(int(counted[2]) + 1, number):0{len(counted[2])}}"
    return f"{last}_{number:02}"


def _listed_steps(steps: Sequence[Step]) -> Iterator[object]:
    for _, group in groupby(steps, lambda step: step.choice or step):
        options = [*map(_listed, group)]
        yield {EITHER: options} if len(options) > 1 else options[0]


def _listed(step: Step) -> object:
    name = list(step.questions) or ("" if step.kind is StepKind.LESSON else step.id)
    keys = {"minutes": step.minutes, "url": step.url, "function": step.function}
    more = {key: value for key, value in keys.items() if value}
    return {str(step.kind): name} | more if name or more else str(step.kind)
