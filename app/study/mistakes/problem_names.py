"""Recognising a problem, ours or another site's, however its name is spelt."""

import re
from collections import defaultdict
from collections.abc import Iterable

from app.study.context import Study
from app.study.text import slug, squashed

LINK = re.compile(r"leetcode(?:-cn)?\.(?:com|cn)/(?:\S*/)?problems/([\w-]+)", re.I)
SITE = r"(?:leet\s?code|lc|리트코드)"
NUMBER_FIRST = re.compile(rf"\W*({SITE})?\W*(\d{{1,5}})(?:번|\b)(.*)", re.I | re.S)
NUMBER_LAST = re.compile(rf"(.*?)[(\[#]\s*{SITE}?\W*(\d{{1,5}})[)\]]?", re.I | re.S)
NUMBERED = re.compile(r"#?(\d{1,5})(?:[.:)]|번)\s+(.+)", re.S)
LONGEST_NAME = 300


class Names:
    def __init__(self, study: Study, used: Iterable[str] = ()) -> None:
        """`used` holds the names that the journal has already, oldest first."""
        exercises = study.catalog.exercises()
        self._ids = {exercise.id for exercise in exercises}
        own = (e for e in exercises if e.folder.parent == study.home.exercises)
        self._own_ids = {exercise.id for exercise in own}
        self._by_number = {str(e.leetcode): e.id for e in exercises}
        self._by_leetcode_title = {
            squashed(str(title)): e.id for e in exercises if (title := e.leetcode_title)
        }
        # Their "Meeting Rooms" is not our meeting-rooms, so their titles come first.
        ours = {squashed(name): e.id for e in exercises for name in (e.title, e.id)}
        self._by_title = ours | self._by_leetcode_title
        self._spellings: dict[str, dict[str, str]] = defaultdict(dict)
        # A problem that was logged before it became one of ours keeps the name of its history.
        self._logged_as: dict[str, str] = {}
        for name in used:
            if known := self.find(name):
                self._logged_as.setdefault(known, name)
            number, title = _parts(name)
            self._spellings[title].setdefault(number, name)

    def usual(self, name: str) -> str:
        """Return our id, or else the spelling that was met first."""
        if ours := self.find(name):
            return name if name == ours else self._logged_as.get(ours, ours)
        number, title = _parts(name)
        met = self._spellings[title]
        # Some sites give one title to several problems, which only their numbers tell apart.
        if number not in met and len(met) == 1 and "" in (number, *met):
            met[number] = next(iter(met.values()))
        return met.setdefault(number, name)

    def is_same(self, one: str, other: str) -> bool:
        if ours := self.find(one):
            return ours == self.find(other)
        (number, title), (other_number, other_title) = _parts(one), _parts(other)
        return title == other_title and (number == other_number or "" in (number, other_number))

    def find(self, name: str) -> str | None:
        """A bare number is left alone, because every site has a problem 56."""
        if name in self._ids:
            return name
        if slug(name) in self._own_ids:
            return slug(name)
        if len(name) > LONGEST_NAME:
            return None
        if known := self.linked(name) or self._by_title.get(squashed(name)):
            return known
        if found := NUMBER_FIRST.fullmatch(name):
            site, number, title = found.groups()
            return self._numbered(number, None if site else title)
        found = NUMBER_LAST.fullmatch(name)
        return self._numbered(found[2], found[1]) if found else None

    def linked(self, text: str) -> str | None:
        found = LINK.search(text)
        return self._by_leetcode_title.get(squashed(found[1])) if found else None

    def _numbered(self, number: str, title: str | None) -> str | None:
        known = self._by_number.get(number.lstrip("0"))
        return known if title is None or self._by_title.get(squashed(title)) == known else None


def folded(name: str) -> str:
    """Other punctuation stays, since A+B and A/B are two problems."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def _parts(name: str) -> tuple[str, str]:
    """Return the problem's number, which may be empty, and its folded title."""
    if link := LINK.search(name[:LONGEST_NAME]):
        return "", folded(link[1])
    found = NUMBERED.fullmatch(name)
    return (found[1], folded(found[2])) if found else ("", folded(name))
