"""The names of days' files: which count, their order, and the ids that they suggest."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from app.study.text import slug

LESSON_SUFFIXES = (".md", ".markdown", ".txt")
DIGITS = re.compile(r"\d+")
NUMBER_PREFIX = re.compile(r"^(?:day[\W_]*)?\d+[\W_]+(?=\w)", re.I)
DAY_NUMBER = re.compile(r"\D*(\d{1,3})(?!\d)")


def lesson_files(folder: Path) -> list[str]:
    """Return the names in natural order: 2 comes before 10."""
    if not folder.is_dir():
        return []
    names = (entry.name for entry in os.scandir(folder) if not entry.name.startswith((".", "_")))
    lessons = [name for name in names if name.lower().endswith(LESSON_SUFFIXES)]
    return sorted(lessons, key=order)


def default_ids(files: Iterable[str]) -> Iterator[str]:
    """Each file's name, without its number unless an earlier file has the same words."""
    seen = set()
    for number, file in enumerate(files, 1):
        words = unnumbered(file)
        yield slug(_stem(file) if words in seen else words) or str(number)
        seen.add(words)


def order(file: str) -> tuple[str, str]:
    return DIGITS.sub(lambda digits: digits[0].zfill(20), file.lower()), file


def unnumbered(file: str) -> str:
    return NUMBER_PREFIX.sub("", _stem(file))


def number_in(file: str) -> int | None:
    """A date is not a day's number."""
    return int(found[1]) if (found := DAY_NUMBER.match(file)) else None


def _stem(file: str) -> str:
    return file.rpartition(".")[0]
