"""One day of a plan: a Markdown file whose optional front matter lists its steps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from app.study.plan.step_kinds import StepKind
from app.study.text import slug, unknown
from drills.core.errors import BrokenContent, Refused
from drills.core.text import KIB, fence_for, read_text

LARGEST_LESSON = 256 * KIB
MOST_STEPS = 100
EITHER = "either"
LONGEST_FRONT_MATTER = 20_000
DEEPEST_FRONT_MATTER = 20
FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M)
# A blog's front matter: nothing but `name: value` lines and what hangs from them.
METADATA = re.compile(r"\n*[a-z][\w-]*:.*\n(?:(?:\w[\w-]*:.*|[ #-].*|)\n)*")
LONGEST_TITLE = 80
# What a title may be wrapped in or preceded by: pictures, comments, tags, a link's address.
DECORATION = re.compile(
    r"!\[[^\]\n]{0,200}\]\([^)\n]*\)|<!--.*?-->|</?(?:h\d|p|div|img|br|b|center)\b[^>]*>|\*\*|`",
    re.S,
)
LINK = re.compile(r"\[([^\]\n]{1,200})\]\([^)\n]*\)")
# BaseLoader keeps every value as text: an id such as `no` or `1480` stays what was typed.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Step:
    kind: StepKind
    # An exercise or experiment id, the text of a to-do, or the name of a problem on another site.
    id: str
    # plan/day, or empty for an exercise that was opened outside any day.
    scope: str = ""
    questions: tuple[str, ...] = ()
    minutes: int | None = None
    url: str = ""
    # When any one of several steps will do: the kind and id of each, this one among them.
    choice: tuple[tuple[StepKind, str], ...] = ()
    # The function of the lesson that its exercise is made from.
    function: str = ""

    @property
    def is_alternative(self) -> bool:
        """Offered in place of an earlier step."""
        return bool(self.choice) and self.choice[0] != (self.kind, self.id)

    @property
    def others_in_choice(self) -> list[Step]:
        return [Step(*other, self.scope) for other in self.choice if other != (self.kind, self.id)]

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
    key_prefix: str = ""

    @property
    def key(self) -> str:
        """What history knows it by."""
        return self.key_prefix + self.id

    @property
    def scope(self) -> str:
        return f"{self.plan}/{self.key}"


def read_day(path: Path, plan: str, number: int, default_id: str, key_prefix: str = "") -> Day:
    text = read_text(path, LARGEST_LESSON)
    try:
        front, lesson = split_front_matter(text)
        day_id = slug(_text(front, "id")) or default_id
        steps = steps_in(front, f"{plan}/{key_prefix}{day_id}", day_id)
        title = title_in(front, lesson) or path.stem
    except Refused as fault:
        raise BrokenContent(f"{path}: {fault}") from fault
    if path.suffix.lower() == ".txt":
        lesson = _verbatim(lesson)
    return Day(plan, day_id, number, title, steps, lesson, path.name, key_prefix)


def split_front_matter(text: str) -> tuple[dict[str, Any], str]:
    """Return the front matter, with keys in lower case, and the lesson after it."""
    if not (match := FRONT_MATTER.match(text)):
        return {}, text
    block, lesson = match[1].expandtabs(2), text[match.end() :]
    if not re.search(r"^ *(steps|id|title) *:", block, re.I | re.M) and not METADATA.fullmatch(
        block
    ):
        return {}, text  # a lesson that merely starts with a horizontal rule
    try:
        return _load(block), lesson
    except Refused:
        if re.search(r"^ *steps *:", block, re.I | re.M):
            raise
    # With no steps at stake, a blog's loose YAML (`title: Day 3: entropy`) is read by the line.
    found = re.findall(r"^(id|title) *:(.*)", block, re.I | re.M)
    return {key.lower(): value.strip(" \"'") for key, value in found}, lesson


def title_in(front: dict[str, Any], lesson: str) -> str:
    """The front matter's title, or else the lesson's first line with words in it."""
    given = front.get("title")
    if isinstance(given, list) and all(isinstance(part, str) for part in given):
        given = f"[{', '.join(given)}]"  # YAML takes `title: [TIL]` for a list
    if isinstance(given, str) and given.strip():
        return " ".join(given.split())
    opening = LINK.sub(r"\1", DECORATION.sub("", lesson.lstrip()[:2000]))
    first = next((line for line in opening.splitlines() if re.search(r"[^\W_]", line)), "")
    title = re.sub(r"^(?:#+ |[>*] )+| #+$", "", " ".join(first.split()))
    return title if len(title) <= LONGEST_TITLE else title[: LONGEST_TITLE - 1] + "…"


def steps_in(front: dict[str, Any], scope: str, day_id: str) -> tuple[Step, ...]:
    """A day that lists no steps is its lesson."""
    listed = front.get("steps") or ["lesson"]
    if not isinstance(listed, list) or len(listed) > MOST_STEPS:
        raise Refused(f"List at most {MOST_STEPS} steps, one a line, like `- drill: softmax`.")
    groups = ([_step(one, scope, day_id) for one in options_in(item)] for item in listed)
    return tuple({step.key: step for group in groups for step in as_choice(group)}.values())


def options_in(item: Any) -> list[Any]:
    """The steps listed under `either`, or else the one step that `item` is."""
    options = step_fields(item).get(EITHER, [item])
    if not isinstance(options, list) or not 1 <= len(options) <= MOST_STEPS:
        raise Refused("Under `either:`, list the steps to choose from, like `- problem: two-sum`.")
    return options


def as_choice(options: Sequence[Step]) -> list[Step]:
    choice = tuple((step.kind, step.id) for step in options) if len(options) > 1 else ()
    return [replace(step, choice=choice) for step in options]


def step_fields(item: Any) -> dict[str, Any]:
    """Spell a listed step's keys one way: `To-do` is `todo`."""
    if isinstance(item, str):
        kind, _, name = item.partition(":")  # `drill:softmax` is one word to YAML
        item = {kind: name}
    if not isinstance(item, dict) or not item:
        raise Refused("Write each step like `- drill: softmax`.")
    return {slug(str(key)).replace("-", ""): value for key, value in item.items()}


def _load(block: str) -> dict[str, Any]:
    too_much = Refused(f"Keep the front matter flat and under {LONGEST_FRONT_MATTER:,} characters.")
    nesting = rf"(?:[\[{{]\s*|- ){{{DEEPEST_FRONT_MATTER}}}"
    if len(block) > LONGEST_FRONT_MATTER or re.search(nesting, block):
        raise too_much
    try:
        front = yaml.load(block, LOADER)
    except RecursionError:
        raise too_much from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" on line {mark.line + 2}" if mark else ""
        raise Refused(
            f"The front matter is not valid YAML{where} ({getattr(error, 'problem', error)}). "
            "Put text that holds a colon or a bracket in quotes."
        ) from error
    if not isinstance(front, dict):
        raise Refused("Write the front matter as lines of `name: value`.")
    return {str(key).lower(): value for key, value in front.items()}


def _verbatim(text: str) -> str:
    """Markdown that shows plain text as it was typed, line breaks and indentation included."""
    fence = fence_for(text)
    body = text.strip("\n")
    return f"{fence}text\n{body}\n{fence}\n"


def _step(item: Any, scope: str, day_id: str) -> Step:
    fields = step_fields(item)
    kind = next((StepKind(key) for key in fields if key in StepKind), None)
    if kind is None:
        raise unknown("kind of step", next(iter(fields)), StepKind)
    minutes = _text(fields, "minutes")
    if minutes and not re.fullmatch(r"[1-9][0-9]{0,2}", minutes):
        raise Refused(f"Set the minutes of the {kind} step to a whole number from 1 to 999.")
    questions: tuple[str, ...] = ()
    if kind is StepKind.LESSON:
        name = day_id
    elif kind is StepKind.QUESTIONS:
        listed = fields[kind].split(",") if isinstance(fields[kind], str) else fields[kind]
        questions = tuple(slug(one) for one in listed if isinstance(one, str) and slug(one))
        name = questions[0] if questions else ""
    else:
        name = _text(fields, kind) if kind.is_outside else slug(_text(fields, kind))
    if not name:
        raise Refused(f"Say which after `{kind}:`, like `- drill: softmax`.")
    length, url = int(minutes) if minutes else None, _text(fields, "url")
    return Step(kind, name, scope, questions, length, url, function=_text(fields, "function"))


def _text(table: dict[str, Any], key: str) -> str:
    value = table.get(key, "")
    if not isinstance(value, str):
        raise Refused(f"Give `{key}` one piece of text, in quotes if it holds a colon or bracket.")
    return value.strip()
