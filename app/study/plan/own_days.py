"""Knowing each of the learner's days again after its file is renamed, renumbered or edited."""

import json
import os
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple
lazy from hashlib import sha256

from app.study.errors import Refused
from app.study.files import write_text
from app.study.plan.day_files import default_ids, lesson_files, unnumbered
from app.study.plan.days import read_day

# How each file last looked on this computer.
LAST_SEEN = ".days.json"
# The ids that the files' names no longer give. This one travels with exports and backups.
KEPT_IDS = "_day_ids.json"
NO_ID = "?"


class OwnDay(NamedTuple):
    # Empty once the file is gone. Its id is then kept for its return.
    file: str
    # Changes with every save, and not with a rename.
    stamp: str
    id: str = ""
    is_id_written: bool = False
    step_count: int = 0
    title: str = ""
    # A digest of the lesson below its first line, which often holds the day's number.
    body: str = ""


# What may show that two sightings are one day, the surest first. None shows nothing.
SIGNS: tuple[Callable[[OwnDay], Hashable], ...] = (
    lambda day: day.id if day.is_id_written else None,
    lambda day: day.stamp,
    lambda day: (day.file, day.title, day.body),
    lambda day: (day.title, day.body) if day.title else None,
    lambda day: day.body if day.file and day.body else None,
    lambda day: (day.file, day.title),
    lambda day: day.title if day.file and day.title else None,
    lambda day: day.file or None,
    lambda day: unnumbered(day.file) or None,
)


def own_days(folder: Path, after: Sequence[str]) -> list[OwnDay]:
    """In order. `after` names the built-in files whose ids these must leave alone."""
    files = tuple((name, _stamp(f"{folder}/{name}")) for name in lesson_files(folder))
    return _recognised(folder, files, tuple(after)) if files else []


@lru_cache(maxsize=1)
def _recognised(
    folder: Path, files: tuple[tuple[str, str], ...], after: tuple[str, ...]
) -> list[OwnDay]:
    before = _last_seen(folder)
    unchanged = {(day.file, day.stamp): day for day in before}
    days = [unchanged.get(file) or _look_at(folder, *file) for file in files]
    if days == [day for day in before if day.file]:
        return days
    present = set(files)
    changed = [day for day in days if (day.file, day.stamp) not in unchanged]
    ids, gone = _pair(changed, [day for day in before if (day.file, day.stamp) not in present])
    ids |= {day.file: day.id for day in days if day.id}
    names = [*after, *(day.file for day in days)]
    suggested = list(default_ids(names))
    by_name = dict(zip(names, suggested, strict=True))
    taken = {*suggested[: len(after)], *ids.values(), *(day.id for day in gone)}
    kept = _kept_ids(folder)
    # A kept id comes first, since a newer file's name may suggest the same one.
    for day in sorted((d for d in days if d.file not in ids), key=lambda d: d.file not in kept):
        usual = by_name[day.file]
        options = chain([kept.get(day.file, usual), usual], map(f"{usual}-{{}}".format, count(2)))
        ids[day.file] = next(option for option in options if option not in taken)
        taken.add(ids[day.file])
    days = [day._replace(id=ids[day.file]) for day in days]
    moved = {d.file: d.id for d in days if not d.is_id_written and d.id != by_name[d.file]}
    with suppress(OSError):  # a folder that cannot be written cannot have its files renamed
        write_text(folder / LAST_SEEN, json.dumps(days + [d._replace(file="") for d in gone]))
        if moved != kept:
            write_text(folder / KEPT_IDS, json.dumps(moved, indent=1))
    return days


def _pair(changed: list[OwnDay], missing: list[OwnDay]) -> tuple[dict[str, str], list[OwnDay]]:
    """Return the ids of the changed files that are missing days, and the days that are left."""
    ids: dict[str, str] = {}
    for sign in SIGNS:
        waiting: dict[Hashable, deque[OwnDay]] = defaultdict(deque)
        for day in missing:
            waiting[sign(day)].append(day)
        waiting.pop(None, None)
        found = set()
        for day in changed:
            if day.file not in ids and (alike := waiting.get(sign(day))):
                found.add(same := alike.popleft())
                ids[day.file] = same.id
        missing = [day for day in missing if day not in found]
    return ids, missing


def _look_at(folder: Path, file: str, stamp: str) -> OwnDay:
    try:
        day = read_day(folder / file, "", 0, NO_ID)
    except Refused:
        return OwnDay(file, stamp)
    lines = [line for line in day.lesson.splitlines() if line.strip() and line[:3] != "```"]
    words = " ".join(lines[1:]).split()
    body = sha256(" ".join(words).encode()).hexdigest()[:16] if words else ""
    written = "" if day.id == NO_ID else day.id
    return OwnDay(file, stamp, written, bool(written), len(day.steps), day.title, body)


def _stamp(path: str) -> str:
    try:
        status = os.stat(path)  # noqa: PTH116 (a Path for each of thousands of days is slow)
    except OSError:
        return path
    return f"{status.st_ino}-{status.st_size}-{status.st_mtime_ns}"


def _last_seen(folder: Path) -> list[OwnDay]:
    with suppress(TypeError):
        return [OwnDay(*fields) for fields in _stored(folder / LAST_SEEN)]
    return []


def _kept_ids(folder: Path) -> dict[str, str]:
    stored = _stored(folder / KEPT_IDS)
    return {file: str(id) for file, id in stored.items()} if isinstance(stored, dict) else {}


def _stored(path: Path) -> Any:
    with suppress(OSError, ValueError):
        return json.loads(path.read_bytes())
    return None
