"""Backups of the history and the learner's files: when they are taken, and which are kept."""

import json
import re
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import date, datetime
from itertools import count, pairwise
from pathlib import Path

from app.study import clock
from app.study.context import Study
from app.study.home import Home
from app.study.transfer import own_files
from db import backups as archives
from db.backups import Check
from db.queries.reviews import CLOCK_SLACK

DAILY, LATEST, MANUAL = "daily", "latest", "manual"
BEFORE_IMPORT, BEFORE_RESTORE = "before-import", "before-restore"
BEFORE_REPLACEMENT = "before-replacement"
# How many of the latest days, weeks and months that have a backup keep their last one.
KEPT: tuple[tuple[int, Callable[[date], object]], ...] = (
    (7, lambda day: day),
    (5, lambda day: day.isocalendar()[:2]),
    (12, lambda day: (day.year, day.month)),
)
IMPORTS_KEPT = LATEST_KEPT = 3
LAST_HOLDERS_KEPT = 10
ABANDONED_AFTER_S = 3600
DATE_IN_NAME = re.compile(r"(\d{4}-\d\d-\d\d)(?:-(\d{6}))?")


@dataclass(frozen=True)
class Backup:
    name: str
    path: Path
    taken: datetime
    size: int


@dataclass(frozen=True)
class Contents:
    """Enough of what a backup holds to tell whether another is needed."""

    last_rows: dict[str, str] = field(default_factory=dict)
    # Each file's size and time.
    files: dict[str, list[int]] = field(default_factory=dict)


def automatic(study: Study) -> Backup | None:
    """Back up whatever is new: as the day's backup if there is none yet, or else as the latest."""
    if not has_news(study):
        return None
    home = study.home
    taken = _take(home, unused_name(home.backups, LATEST) if _has_daily(study) else _daily(study))
    _thin(home, taken.path)
    return taken


def keep_if_stranded(study: Study) -> None:
    """The database may have been replaced while no window was open to merge the two."""
    home = study.home
    for newest in listed(home)[:1]:
        is_automatic = newest.name.startswith((DAILY, LATEST))
        if is_automatic and not archives.has_rows(home.database, contents(newest).last_rows):
            name = unused_name(home.backups, BEFORE_REPLACEMENT)
            newest.path.replace(home.backups / f"{name}{archives.SUFFIX}")
            study.notice(
                f"The database lacks work that the last backup has, so that is kept as {name}. "
                f"To have both, run `dailygrad export now.json`, `dailygrad restore {name}` "
                "and `dailygrad import now.json`."
            )


def _has_daily(study: Study) -> bool:
    return (study.home.backups / f"{_daily(study)}{archives.SUFFIX}").exists()


def has_news(study: Study) -> bool:
    """A file that has gone is no news, so the newest backup is still one that can bring it back."""
    study.db.open()
    now = _contents_now(study.home)
    then = next(map(contents, listed(study.home)), Contents())
    changed = any(then.files.get(name) != state for name, state in now.files.items())
    return changed or now.last_rows != then.last_rows


def take(study: Study, kind: str = MANUAL) -> Backup:
    study.db.open()
    list(own_files.small_enough(study))  # names any that are left out
    # An import is waiting for its backup, which pushes out none of the regular ones.
    check = Check.PAGES if kind == BEFORE_IMPORT else Check.INDEXES
    return _take(study.home, unused_name(study.home.backups, kind), check)


def before_restore(home: Home) -> Backup:
    """The restore has checked the database already, and holds its lock."""
    return _take(home, unused_name(home.backups, BEFORE_RESTORE), Check.OPENS)


def before_import(study: Study) -> Backup | None:
    """Keep the history as last committed, so that an import can be undone."""
    if not archives.last_rows(study.home.database):
        return None
    taken = take(study, BEFORE_IMPORT)
    for old in _of_kind(study.home, BEFORE_IMPORT)[IMPORTS_KEPT:]:
        if old != taken:
            old.path.unlink(missing_ok=True)
    return taken


def listed(home: Home) -> list[Backup]:
    """Newest first. One that is dated in the future came of a wrong clock, and so goes last."""
    latest = clock.now().replace(tzinfo=None) + CLOCK_SLACK
    ranks = {}
    for path in archives.found_in(home.backups):
        with suppress(FileNotFoundError):  # another process is thinning them
            backup = described(path)
            second = backup.taken.replace(microsecond=0)
            ranks[backup] = backup.taken <= latest, second, path.stat().st_mtime_ns
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def contents(backup: Backup) -> Contents:
    try:
        return Contents(**json.loads(archives.label_of(backup.path)))
    except ValueError, TypeError:
        return Contents()


def is_good(backup: Backup) -> bool:
    return archives.is_sound(backup.path)


def best_first(home: Home) -> list[Backup]:
    """What a restore replaced comes last, or restoring twice would undo the first time."""
    return sorted(listed(home), key=lambda backup: backup.name.startswith(BEFORE_RESTORE))


def newest_good(home: Home) -> Backup | None:
    return next(filter(is_good, best_first(home)), None)


def unused_name(folder: Path, kind: str) -> str:
    stem = f"{kind}-{clock.now():%Y-%m-%d-%H%M%S}"
    used = {name_of(path.name) for path in folder.glob(f"{stem}*")}
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name not in used)


def name_of(file_name: str) -> str:
    return file_name.removesuffix(archives.SUFFIX).removesuffix(archives.PLAIN_SUFFIX)


def described(path: Path) -> Backup:
    """The name says when it was taken, since copying a file can change the file's own time."""
    found = path.stat()
    taken = datetime.fromtimestamp(found.st_mtime)
    with suppress(ValueError):
        if dated := DATE_IN_NAME.search(path.name):
            named = datetime.fromisoformat(f"{dated[1]}T{dated[2] or '00'}")
            # A daily backup is named for its study day alone, which ends on the next date.
            fits = not dated[2] and 0 <= (taken - named).days <= 1
            taken = taken if fits else named
    return Backup(name_of(path.name), path, taken, found.st_size)


def _daily(study: Study) -> str:
    return f"{DAILY}-{study.today}"


def _take(home: Home, name: str, check: Check = Check.INDEXES) -> Backup:
    now = _contents_now(home)
    files = {relative: home.root / relative for relative in now.files}
    label = json.dumps(asdict(now))
    return described(archives.take(home.database, home.backups, name, files, label, check))


def _contents_now(home: Home) -> Contents:
    files = {
        relative: [found.st_size, found.st_mtime_ns]
        for relative, found in own_files.listing(home).items()
        if found.st_size <= own_files.LARGEST_FILE
    }
    return Contents(archives.last_rows(home.database), files)


def _thin(home: Home, taken: Path) -> None:
    for backup in (*_surplus_dailies(home), *_surplus_latest(home)):
        if backup.path != taken:
            backup.path.unlink(missing_ok=True)
    for path in home.backups.glob(f".*{archives.PARTIAL}*"):
        with suppress(FileNotFoundError):
            if time.time() - path.stat().st_mtime > ABANDONED_AFTER_S:
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def _surplus_dailies(home: Home) -> set[Backup]:
    """Go by count, not by age, so that neither a long break nor a wrong clock empties the shelf."""
    dated = {}
    for backup in reversed(_of_kind(home, DAILY)):
        with suppress(ValueError):  # renamed by the learner, and so theirs to keep
            dated[date.fromisoformat(backup.name.removeprefix(f"{DAILY}-"))] = backup
    kept: set[Backup] = set()
    for periods, period_of in KEPT:
        last_of_each = {period_of(day): dated[day] for day in sorted(dated)}
        kept.update(list(last_of_each.values())[-periods:])
    return set(dated.values()) - kept


def _surplus_latest(home: Home) -> set[Backup]:
    """One that is the last to hold some file stays longer, as its loss may not be noticed yet."""
    latest = _of_kind(home, LATEST)
    files = {backup: contents(backup).files.keys() for backup in latest}
    last_holders = [older for newer, older in pairwise(latest) if files[older] - files[newer]]
    return set(latest[LATEST_KEPT:]) - set(last_holders[:LAST_HOLDERS_KEPT])


def _of_kind(home: Home, kind: str) -> list[Backup]:
    return [backup for backup in listed(home) if backup.name.startswith(f"{kind}-")]
