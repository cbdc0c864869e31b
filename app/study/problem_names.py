"""Recognising our own problems under the names that other sites give them."""

import re

from app.study.context import Study
from app.study.words import squashed

LINK = re.compile(r"leetcode(?:-cn)?\.(?:com|cn)/(?:\S*/)?problems/([\w-]+)", re.I)
SITE = r"(?:leet\s?code|lc|리트코드)"
NUMBER_FIRST = re.compile(rf"\W*({SITE})?\W*(\d{{1,5}})(?:번|\b)(.*)", re.I | re.S)
NUMBER_LAST = re.compile(rf"(.*?)[(\[#]\s*{SITE}?\W*(\d{{1,5}})[)\]]?", re.I | re.S)
LONGEST_NAME = 300


class Names:
    def __init__(self, study: Study) -> None:
        exercises = study.catalog.exercises()
        self._ids = {exercise.id for exercise in exercises}
        self._by_number = {str(e.manifest.get("leetcode")): e.id for e in exercises}
        self._by_leetcode_title = {
            squashed(str(title)): e.id
            for e in exercises
            if (title := e.manifest.get("leetcode_title"))
        }
        # Their "Meeting Rooms" is not our meeting-rooms, so their titles come first.
        ours = {squashed(name): e.id for e in exercises for name in (e.title, e.id)}
        self._by_title = ours | self._by_leetcode_title

    def find(self, name: str) -> str | None:
        """A bare number is left alone, because every site has a problem 56."""
        if name in self._ids:
            return name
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
