"""Backups of the database: when they are taken, which are kept, and restoring one."""

import re
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from itertools import count
from pathlib import Path

lazy from filelock import FileLock

from app.study import clock
from app.study.context import Study
from app.study.home import Home
from app.study.text import unknown
from db import backups as copies
from db.database import Database
from db.errors import StorageError
from db.queries.reviews import CLOCK_SLACK
from drills.core.errors import Refused

DAILY, MANUAL, BEFORE_IMPORT, BEFORE_RESTORE = "daily", "manual", "before-import", "before-restore"
# How many of the latest days, weeks and months that have a backup keep their last one.
KEPT: tuple[tuple[int, Callable[[date], object]], ...] = (
    (7, lambda day: day),
    (5, lambda day: day.isocalendar()[:2]),
    (12, lambda day: (day.year, day.month)),
)
IMPORTS_KEPT = 3
ABANDONED_AFTER_S = 3600
DATE_IN_NAME = re.compile(r"(\d{4}-\d\d-\d\d)(?:-(\d{6}))?")


@dataclass(frozen=True)
class Backup:
    name: str
    path: Path
    taken: datetime
    size: int


@dataclass(frozen=True)
class Restored:
    # None after starting afresh.
    backup: Backup | None
    # What was there before: a new backup of it, or the folder that holds it if it was damaged.
    replaced: Backup | None = None
    set_aside: Path | None = None


def daily(study: Study) -> Backup | None:
    """Take today's backup, unless it is there or there is nothing new to keep."""
    home, name = study.home, f"{DAILY}-{study.today}"
    if (home.backups / f"{name}{copies.SUFFIX}").exists() or not _has_news(study):
        return None
    taken = copies.take(home.database, home.backups, name)
    _thin(home, taken)
    return _described(taken)


def take(study: Study, kind: str = MANUAL) -> Backup:
    study.db.open()
    return _take(study.home, kind)


def before_import(study: Study) -> Backup | None:
    """Keep the history as last committed, so that an import can be undone."""
    if not copies.last_rows(study.home.database):
        return None
    taken = take(study, BEFORE_IMPORT)
    for old in _of_kind(study.home, BEFORE_IMPORT)[IMPORTS_KEPT:]:
        if old != taken.path:
            old.unlink(missing_ok=True)
    return taken


def listed(home: Home) -> list[Backup]:
    """Newest first. One that is dated in the future came of a wrong clock, and so goes last."""
    latest = clock.now().replace(tzinfo=None) + CLOCK_SLACK
    found = map(_described, home.backups.glob(f"*{copies.SUFFIX}"))
    return sorted(
        found, key=lambda b: (b.taken <= latest, b.taken, b.path.stat().st_mtime_ns), reverse=True
    )


@cache
def is_good(backup: Backup) -> bool:
    try:
        copies.check_restorable(backup.path)
    except StorageError:
        return False
    return True


def newest_good(home: Home) -> Backup | None:
    """What a restore replaced comes last, or restoring twice would undo the first time."""
    in_order = sorted(listed(home), key=lambda backup: backup.name.startswith(BEFORE_RESTORE))
    return next(filter(is_good, in_order), None)


def restore(study: Study, wanted: str = "") -> Restored:
    """Go back to the backup with this name, date or path, or else to the newest good one."""
    backup = _find(study.home, wanted.strip())
    copies.check_restorable(backup.path)
    return _replace(study, backup.path, backup)


def start_afresh(study: Study) -> Restored:
    with tempfile.TemporaryDirectory() as folder:
        blank = Home(Path(folder))
        database = Database(blank.database, blank.backups)
        database.open()
        database.close()
        return _replace(study, blank.database, None)


def _replace(study: Study, copy: Path, backup: Backup | None) -> Restored:
    home = study.home
    study.db.close()
    home.root.mkdir(parents=True, exist_ok=True)
    with FileLock(home.database.with_suffix(".lock")):
        if copies.is_damaged(home.database):
            aside = home.root / _unused_name(home.root, "damaged", "")
            copies.replace_damaged(copy, home.database, aside)
            return Restored(backup, set_aside=aside if aside.exists() else None)
        kept: list[Backup] = []
        copies.put_back(copy, home.database, lambda: kept.append(_take(home, BEFORE_RESTORE)))
        return Restored(backup, replaced=kept[0])


def _find(home: Home, wanted: str) -> Backup:
    if not wanted:
        if backup := newest_good(home):
            return backup
        raise Refused(
            f"There is no good backup in {home.backups}. "
            "`dailygrad restore --fresh` sets the database aside and starts an empty history."
        )
    known = {backup.name: backup for backup in listed(home)}
    name = wanted.lower().removesuffix(copies.SUFFIX)
    if backup := known.get(name) or known.get(f"{DAILY}-{name}"):
        return backup
    if not (path := Path(wanted).expanduser()).is_file():
        raise unknown("backup", wanted, known, "`dailygrad backup --list` shows them all.")
    if home.database.exists() and path.samefile(home.database):
        raise Refused(f"{path} is the database itself, not a backup of it.")
    return _described(path)


def _take(home: Home, kind: str) -> Backup:
    name = _unused_name(home.backups, kind, copies.SUFFIX)
    return _described(copies.take(home.database, home.backups, name))


def _unused_name(folder: Path, kind: str, suffix: str) -> str:
    stem = f"{kind}-{clock.now():%Y-%m-%d-%H%M%S}"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if not (folder / f"{name}{suffix}").exists())


def _has_news(study: Study) -> bool:
    if not study.home.database.exists():
        return False
    study.db.open()
    now = copies.last_rows(study.home.database)
    for latest in listed(study.home)[:1]:
        with suppress(StorageError):  # a copy that cannot be read holds nothing
            if copies.last_rows(latest.path) == now:
                return False
    return bool(now)


def _thin(home: Home, taken: Path) -> None:
    """Go by count, not by age, so that neither a long break nor a wrong clock empties the shelf."""
    dated = {}
    for path in _of_kind(home, DAILY):
        with suppress(ValueError):  # renamed by the learner, and so theirs to keep
            dated[date.fromisoformat(path.stem.removeprefix(f"{DAILY}-"))] = path
    kept = {taken}
    for periods, period_of in KEPT:
        last_of_each = {period_of(day): dated[day] for day in sorted(dated)}
        kept.update(list(last_of_each.values())[-periods:])
    leftovers = home.backups.glob(f".*{copies.PARTIAL}*")
    abandoned = {p for p in leftovers if time.time() - p.stat().st_mtime > ABANDONED_AFTER_S}
    for path in (set(dated.values()) - kept) | abandoned:
        path.unlink(missing_ok=True)


def _of_kind(home: Home, kind: str) -> list[Path]:
    return [backup.path for backup in listed(home) if backup.name.startswith(f"{kind}-")]


def _described(path: Path) -> Backup:
    """The name says when it was taken, since copying a file can change the file's own time."""
    found = path.stat()
    taken = datetime.fromtimestamp(found.st_mtime)
    with suppress(ValueError):
        if dated := DATE_IN_NAME.search(path.stem):
            named = datetime.fromisoformat(f"{dated[1]}T{dated[2] or '00'}")
            # A daily backup is named for its study day alone, which ends on the next date.
            fits = not dated[2] and 0 <= (taken - named).days <= 1
            taken = taken if fits else named
    return Backup(path.stem, path, taken, found.st_size)
