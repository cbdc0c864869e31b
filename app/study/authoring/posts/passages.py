"""A lesson cut into passages, each weighed by what a name in it says of the subject."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from markdown_it import MarkdownIt

from app.study.authoring.posts.unfenced_code import PYTHON

PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
# What a name must collect to be the lesson's subject: one heading, or three sentences.
ENOUGH = 3.0
SENTENCE_END = re.compile(r"(?<=[^\d\s][.!?。])\s+")
DEFINITION = re.compile(r"^(?:def|class) (\w+)", re.M)
ANOTHER_DAY = re.compile(
    r"yesterday|tomorrow|\b(?:last|next) (?:time|week|post|lesson|day|up|part)|\bup next"
    r"|what'?s next|what comes next|coming (?:up|next)|looking ahead|^next:?$|^next steps|preview"
    r"|\b(?:previous|earlier|later|future|upcoming) (?:post|lesson|day|week|part)"
    r"|previously|recap\b|\beventually\b|\blater on\b|\bsomeday\b|\bfurther reading|^references$"
    r"|\bin the future|어제|내일|지난 ?(?:시간|번|글|포스트|주)|저번"
    r"|다음 ?(?:시간|번|글|포스트|편|주|에는|에$|단계)"
    r"|나중에|앞으로|추후|예고|참고 ?(?:자료|문헌)",
    re.I,
)
TODAY = re.compile(r"\btoday\b|\bthis (?:post|lesson|time)\b|오늘|이번 ?(?:시간|글|에는)", re.I)
CLOSING = re.compile(
    r"closing|conclusion|wrap.?up|summary|takeaway|final (?:thought|word)|why (?:this|it) matters"
    r"|마무리|마치며|정리|결론|회고|맺음",
    re.I,
)
PROBLEMS = re.compile(r"problems|algorithm|leet ?code|coding|문제|알고리즘|코딩|리트 ?코드", re.I)
EXPERIMENT = re.compile(r"experiment|실험", re.I)


class Section(Enum):
    TEACHING = auto()
    PROBLEMS = auto()
    EXPERIMENT = auto()
    CLOSING = auto()
    ANOTHER_DAY = auto()


@dataclass(frozen=True)
class Passage:
    text: str
    section: Section
    weight: float
    is_heading: bool = False


def passages(title: str, markdown: str) -> Iterator[Passage]:
    """In order. What speaks of another day is left out."""
    yield Passage(title, Section.TEACHING, ENOUGH, is_heading=True)
    open_sections: list[tuple[str, Section]] = []
    tokens = PARSER.parse(markdown)
    number = ""
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "list_item_open":
            number = token.info and f"{token.info}. "  # as in "252. Meeting Rooms"
        is_heading = before is not None and before.type == "heading_open"
        if before and is_heading:
            if token.content.replace("\\", "") == title:
                continue
            open_sections = [pair for pair in open_sections if pair[0] < before.tag]
            around = open_sections[-1][1] if open_sections else Section.TEACHING
            open_sections.append((before.tag, _section(token.content, around)))
        section = open_sections[-1][1] if open_sections else Section.TEACHING
        if section is Section.ANOTHER_DAY:
            continue
        if is_heading:
            weight = 1 if section is Section.CLOSING else ENOUGH
            yield Passage(token.content, section, weight, is_heading=True)
        elif token.type == "inline":
            yield from _sentences(number + token.content, section)
            number = ""
        elif token.type in ("fence", "code_block") and token.info.lower() in (*PYTHON, "pycon", ""):
            for name in DEFINITION.findall(token.content):
                yield Passage(name, section, ENOUGH, is_heading=True)
            yield Passage(DEFINITION.sub("", token.content), Section.TEACHING, 0.5)


def _section(heading: str, around: Section) -> Section:
    if ANOTHER_DAY.search(heading) and not TODAY.search(heading):
        return Section.ANOTHER_DAY
    if EXPERIMENT.search(heading):
        return Section.EXPERIMENT
    if PROBLEMS.search(heading):
        return Section.PROBLEMS
    return Section.CLOSING if CLOSING.search(heading) else around


def _sentences(paragraph: str, section: Section) -> Iterator[Passage]:
    for sentence in SENTENCE_END.split(paragraph.replace("\\_", "_")):
        if today := TODAY.search(sentence):
            # "Yesterday it was softmax, today entropy, and tomorrow KL."
            start = today.start() if ANOTHER_DAY.search(sentence, 0, today.start()) else 0
            other_day = ANOTHER_DAY.search(sentence, today.end())
            text = sentence[start : other_day.start() if other_day else None]
            yield Passage(text, section, 1 if section is Section.CLOSING else 2)
        elif not ANOTHER_DAY.search(sentence):
            yield Passage(sentence, section, 0.25 if section is Section.CLOSING else 1)
