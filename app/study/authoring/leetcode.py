"""Where a text refers to LeetCode problems, by address or by number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

SITE = r"(?i:leet ?code|(?<![a-z])lc|리트 ?코드|릿 ?코드)"
ADDRESS = re.compile(
    r"(?:https?://)?(?:www\.)?leetcode(?:-cn)?\.(?:com|cn)/problems/([a-z0-9-]+)[!-'*-;=?-Z_a-z]*",
    re.I,
)
# "LeetCode 3문제" and "LeetCode 3 problems" count problems, and name none.
NUMBER = (
    r"(?P<number>[1-9]\d{0,3})(?![\d%]|,\d00\b|문제|번째|[개일주분시년월회]"
    r"|(?i: (?:problems|questions|times|days|hours|minutes)))(?:번(?: 문제)?)?"
)
WORD = r"(?!(?i:leet ?code|lc\b))(?:[A-Z]|\d[A-Za-z])[A-Za-z0-9'’-]*"
JOINER = r" (?:(?:a|an|and|at|by|for|from|in|of|on|the|to|with|-|\d+) )*"
# One capitalised word that runs on in lower case starts a sentence; it is no title.
TITLE = rf"(?P<title>{WORD}(?:(?:{JOINER}{WORD}){{1,12}}|(?![A-Za-z0-9'’-]| [a-z])))"
NUMBERED = rf"{NUMBER}(?:[ .:)\]*–—(\[\"“-]{{1,5}}{TITLE})?"
LEAD = r"(?i:[ :\]\[()*_–—-]|problems?|questions?|easy|medium|hard|문제){0,8}(?i:#|no\. ?)?"
FIRST = re.compile(SITE + LEAD + NUMBERED)
FOLLOWING = re.compile(
    r"\)?(?:,? (?:and|or|또는) |, ?| ?[&/·] ?|[과와] )#?" + NUMBERED + r"(?! [a-z]{4})"
)


@dataclass(frozen=True)
class Reference:
    start: int
    end: int
    number: int | None = None
    title: str = ""
    url: str = ""


def references(text: str) -> list[Reference]:
    """In order. A number and the address that follows it on the same line are one reference."""
    found: list[Reference] = []
    for this in sorted([*_numbered(text), *_addressed(text)], key=lambda one: one.start):
        last = found[-1] if found else None
        if last and this.url and not last.url and _adjacent(text[last.end : this.start]):
            found[-1] = Reference(
                last.start, this.end, last.number, last.title or this.title, this.url
            )
        else:
            found.append(this)
    return found


def _adjacent(between: str) -> bool:
    return not re.search(r"[\w,;]|\n\n", between)


def _numbered(text: str) -> Iterator[Reference]:
    for first in FIRST.finditer(text):
        match: re.Match[str] | None = first
        while match:
            start = match.start() if match is first else match.start("number")
            yield Reference(start, match.end(), int(match["number"]), match["title"] or "")
            match = FOLLOWING.match(text, match.end())


def _addressed(text: str) -> Iterator[Reference]:
    for match in ADDRESS.finditer(text):
        name = match[1].lower()
        words = (w.upper() if w in ("ii", "iii", "iv") else w.title() for w in name.split("-"))
        url = f"https://leetcode.com/problems/{name}/"
        # The words of a Markdown link belong to its address.
        before = text[max(0, match.start() - 200) : match.start()]
        label = re.search(r"\[[^\[\]\n]*\]\($", before)
        start = match.start() - (len(label[0]) if label and not FIRST.search(label[0]) else 0)
        yield Reference(start, match.end(), None, " ".join(words), url)
