"""One day of a plan: a Markdown file whose optional front matter lists its steps."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from app.study.words import slug, unknown
from drills.harness.errors import BrokenContent, Refused
from drills.harness.text import KIB, read_text

LARGEST_LESSON = 256 * KIB
MOST_STEPS = 100
LONGEST_FRONT_MATTER = 20_000
DEEPEST_FRONT_MATTER = 20
STEP_KINDS = ("lesson", "questions", "drill", "problem", "experiment", "todo", "external")
FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M)
HEADING = re.compile(r"\A\s*#{1,6}[ \t]+(.+)")
# BaseLoader keeps every value as text: an id such as `no` or `1480` stays what was typed.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Step:
    kind: str
    # An exercise or experiment id, the text of a to-do, or the name of a problem on another site.
    id: str
    # plan/day, or empty for an exercise that was opened outside any day.
    scope: str = ""
    questions: tuple[str, ...] = ()
    minutes: int | None = None
    url: str = ""

    @property
    def key(self) -> str:
        return f"{self.scope}/{self.kind}/{self.id}"


@dataclass(frozen=True)
class Day:
    plan: str
    id: str
    number: int
    title: str
    steps: tuple[Step, ...]
    lesson: str = ""
    file: str = ""

    @property
    def scope(self) -> str:
        return f"{self.plan}/{self.id}"


def read_day(path: Path, plan: str, number: int, default_id: str) -> Day:
    text = read_text(path, LARGEST_LESSON)
    try:
        front, lesson = split_front_matter(text)
        day_id = slug(_text(front, "id")) or default_id
        steps = _steps(front.get("steps") or ["lesson"], f"{plan}/{day_id}", day_id)
        title = _text(front, "title") or title_of(lesson) or path.stem
    except Refused as fault:
        raise BrokenContent(f"{path}: {fault}") from fault
    return Day(plan, day_id, number, " ".join(title.split()), steps, lesson, path.name)


def split_front_matter(text: str) -> tuple[dict[str, Any], str]:
    """Return the front matter, with keys in lower case, and the lesson after it."""
    if not (match := FRONT_MATTER.match(text)):
        return {}, text
    block = match[1].expandtabs(2)
    if not re.search(r"^(steps|id|title)\s*:", block, re.I | re.M):
        return {}, text  # a lesson that merely starts with a horizontal rule
    nesting = rf"(?:[\[{{]\s*|- ){{{DEEPEST_FRONT_MATTER}}}"
    if len(block) > LONGEST_FRONT_MATTER or re.search(nesting, block):
        raise Refused(f"Keep the front matter flat and under {LONGEST_FRONT_MATTER:,} characters.")
    try:
        front = yaml.load(block, LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" on line {mark.line + 2}" if mark else ""
        raise Refused(
            f"The front matter is not valid YAML{where} ({getattr(error, 'problem', error)}). "
            "Put text that holds a colon or a bracket in quotes."
        ) from error
    if not isinstance(front, dict):
        raise Refused("Write the front matter as lines of `name: value`.")
    return {str(key).lower(): value for key, value in front.items()}, text[match.end() :]


def title_of(lesson: str) -> str:
    """The opening heading, or else the first line with words in it."""
    if heading := HEADING.match(lesson):
        return heading[1].strip(" #*")
    lines = (line.strip(" \t#*>") for line in lesson.splitlines() if re.search(r"\w", line))
    first = next(lines, "")
    return first if len(first) <= 80 else first[:79] + "…"


def _steps(listed: Any, scope: str, day_id: str) -> tuple[Step, ...]:
    if not isinstance(listed, list) or len(listed) > MOST_STEPS:
        raise Refused(f"List at most {MOST_STEPS} steps, one a line, like `- drill: softmax`.")
    steps = [_step(item, scope, day_id) for item in listed]
    return tuple({step.key: step for step in steps}.values())


def _step(item: Any, scope: str, day_id: str) -> Step:
    if isinstance(item, str):
        item = {item: ""}
    if not isinstance(item, dict) or not item:
        raise Refused("Write each step like `- drill: softmax`.")
    fields = {slug(str(key)).replace("-", ""): value for key, value in item.items()}
    kind = next((key for key in fields if key in STEP_KINDS), None)
    if kind is None:
        raise unknown("kind of step", next(iter(item)), STEP_KINDS)
    minutes = _text(fields, "minutes")
    if minutes and not re.fullmatch(r"[1-9][0-9]{0,2}", minutes):
        raise Refused(f"Set the minutes of the {kind} step to a whole number from 1 to 999.")
    questions: tuple[str, ...] = ()
    if kind == "lesson":
        name = day_id
    elif kind == "questions":
        listed = fields[kind].split(",") if isinstance(fields[kind], str) else fields[kind]
        questions = tuple(slug(one) for one in listed if isinstance(one, str) and slug(one))
        name = questions[0] if questions else ""
    else:
        name = _text(fields, kind) if kind in ("todo", "external") else slug(_text(fields, kind))
    if not name:
        raise Refused(f"Say which after `{kind}:`, like `- drill: softmax`.")
    return Step(
        kind, name, scope, questions, int(minutes) if minutes else None, _text(fields, "url")
    )


def _text(table: dict[str, Any], key: str) -> str:
    value = table.get(key, "")
    if not isinstance(value, str):
        raise Refused(f"Give `{key}` one piece of text, in quotes if it holds a colon or bracket.")
    return value.strip()
