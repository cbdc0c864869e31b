"""Restoring a backup: first what it would change, and then the change."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from app.study.context import Study
from app.study.home import Home
from app.study.text import unknown
from app.study.transfer import backups, file_merge, matching_days, own_files
from app.study.transfer.automatic_backup import turn
from app.study.transfer.backups import Backup
from app.study.transfer.own_files import OwnFile
from db import backups as archives
from db.backups import Check
from db.connections import lock
from db.errors import Damaged, StorageError
from db.spare import announce_restore
from drills.core.errors import Refused
lazy from db import upgrade


@dataclass(frozen=True)
class Restored:
    # None after starting afresh.
    backup: Backup | None
    files: tuple[str, ...]
    # Files that differ from the backup's, and were left as they are.
    files_left: tuple[str, ...]
    # A new backup of any work that was undone, or the folder that holds a damaged database.
    replaced: Backup | None = None
    set_aside: Path | None = None


class Restore:
    """A backup that has been unpacked and found sound. Nothing changes until `apply`."""

    def __init__(self, study: Study, backup: Backup | None, copy: Path, folder: Path) -> None:
        self.study, self.backup, self._copy = study, backup, copy
        self.missing_files: list[OwnFile] = []
        self.changed_files: list[OwnFile] = []
        unpacked = Home(folder)
        held = [own_files.load(study, name, unpacked) for name in own_files.listing(unpacked)]
        for file in matching_days.renamed_as_here(study, held):
            if not file_merge.has_room(study.home.root, file.path):
                continue
            if not (study.home.root / file.path).exists():
                self.missing_files.append(file)
            elif (here := own_files.load(study, file.path)).data != file.data:
                if file.untouched:
                    continue
                # Opening an exercise whose solution was lost writes its starter again.
                (self.missing_files if here.untouched else self.changed_files).append(file)

    def rows_lost(self) -> dict[str, int]:
        """By table, the rows that the backup lacks. A database that cannot be read has none."""
        path = self.study.home.database
        with suppress(Damaged):
            if not archives.is_damaged(path, Check.OPENS):
                return archives.rows_missing_from(self._copy, path)
        return {}

    def apply(self, *, history: bool = True, changed_files: bool = False) -> Restored:
        home = self.study.home
        files = self.missing_files + self.changed_files * changed_files
        left = () if changed_files else tuple(file.path for file in self.changed_files)
        done = Restored(self.backup, tuple(file.path for file in files), left)
        with archives.scratch(home.backups) as staging:
            for file in files:
                file_merge.stage(file, staging)
            if history:
                done = self._replace_history(done)
            if changed_files and self.changed_files and not done.replaced:
                done = replace(done, replaced=backups.take(self.study, backups.BEFORE_RESTORE))
            for file in files:
                file_merge.install(file, staging, home.root)
        self.study.catalog.refresh()
        return done

    def _replace_history(self, done: Restored) -> Restored:
        home, kept = self.study.home, list[Backup]()

        def keep() -> None:
            if archives.rows_missing_from(self._copy, home.database):
                kept.append(backups.before_restore(home))

        with lock(home.database):
            if not archives.is_damaged(home.database, Check.PAGES):
                archives.put_back(self._copy, home.database, keep)
                announce_restore(home.database)
                return replace(done, replaced=next(iter(kept), None))
            aside = home.root / backups.unused_name(home.root, "damaged")
            archives.set_aside(home.database, aside)
            archives.put_back(self._copy, home.database)
        return replace(done, set_aside=aside if aside.exists() else None)


@contextmanager
def from_backup(study: Study, wanted: str = "") -> Iterator[Restore]:
    """The backup with this name, date or path, or else the newest good one."""
    home = study.home
    with turn(study):
        pass  # a backup that is under way may be the newest
    for backup in [_find(home, wanted.strip())] if wanted.strip() else backups.best_first(home):
        with archives.scratch(home.backups) as folder:
            try:
                copy = archives.unpack(backup.path, folder)
            except StorageError:
                if wanted.strip():
                    raise
                continue
            yield Restore(study, backup, copy, folder)
            return
    raise Refused(
        f"There is no good backup in {home.backups}. "
        "`dailygrad restore --fresh` sets the database aside and starts an empty history."
    )


@contextmanager
def from_nothing(study: Study) -> Iterator[Restore]:
    with archives.scratch(study.home.backups) as folder:
        upgrade.create(blank := Home(folder).database)
        yield Restore(study, None, blank, folder)


def _find(home: Home, wanted: str) -> Backup:
    known = {backup.name: backup for backup in reversed(backups.listed(home))}
    name = backups.name_of(wanted.lower())
    if backup := known.get(name) or known.get(f"{backups.DAILY}-{name}"):
        return backup
    if not (path := Path(wanted).expanduser()).is_file():
        raise unknown("backup", wanted, known, "`dailygrad backup --list` shows them all.")
    if home.database.exists() and path.samefile(home.database):
        raise Refused(f"{path} is the database itself, not a backup of it.")
    return backups.described(path)
