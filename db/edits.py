"""Saving only what a window changed, so that another window's edit of the same thing stays."""

import re
from collections.abc import Collection
from dataclasses import fields, replace
from typing import Any


def merge_edit[Item](
    opened: Item, edited: Item, stored: Item, *, prose: Collection[str] = ()
) -> Item:
    """Return `stored` with each field in which `edited` differs from `opened`.

    All three are of one dataclass. Where both sides changed a field, `edited` wins, except that
    the text fields named in `prose` keep the words of both.
    """
    current: Any = stored
    changes = {}
    for field in fields(current):
        old, mine, theirs = (getattr(item, field.name) for item in (opened, edited, stored))
        if not _same(old, mine):
            changes[field.name] = _both(old, mine, theirs) if field.name in prose else mine
    merged: Item = replace(current, **changes)
    return merged


def _same(one: object, other: object) -> bool:
    """A table that holds a nan is not equal to its own copy, but is written the same."""
    return one == other or repr(one) == repr(other)


def _both(old: str, mine: str, theirs: str) -> str:
    old, theirs = old.strip(), theirs.strip()
    if theirs == old or _places(theirs, mine):
        return mine
    if old and len(found := _places(old, theirs)) == 1:
        return theirs[: found[0].start()] + mine + theirs[found[0].end() :]
    return f"{theirs}\n\n{mine}".strip()


def _places(words: str, text: str) -> list[re.Match[str]]:
    return list(re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", text))
