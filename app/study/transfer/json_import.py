"""Importing a .json export: the union of two histories, in one transaction."""

from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from app.study.context import Study
from app.study.mistakes import journal
from app.study.mistakes.problem_names import Names
from app.study.transfer import backups, file_merge, matching_days, matching_entries
from app.study.transfer.json_format import Archive
from app.study.transfer.own_files import DISPLACED
from app.study.transfer.progress_meter import Progress, silent, tracked
from app.study.transfer.row_merge import RowMerge
from db import transfer
from db.models import JournalEntry


@dataclass(frozen=True)
class JsonImport:
    # New rows by table, leaving out the tables that gained none.
    added: dict[str, int]
    already_here: int
    # Paths within the home.
    files: tuple[str, ...]
    # The older sides of what both computers changed: solutions as drafts, the rest as files.
    drafts_kept: int
    displaced: tuple[str, ...]
    # The backup that undoes it, if there was a history before.
    backup: str = ""


def merge(
    study: Study, path: Path, *, dry_run: bool = False, progress: Progress = silent
) -> JsonImport:
    """Files move into place after the commit. If that is cut short, importing again ends it."""
    progress("Reading", 0, 1)
    archive = Archive(path)
    study.db.open()
    with FileLock(study.home.root / "import.lock"), file_merge.staging(study) as staging:
        with study.writing() as store:
            entries_here = transfer.keys(store, JournalEntry)
            merged = RowMerge(store)
            for model in archive.models:
                merged.add(model, archive.rows(model, progress))
            archive.release()
            added = merged.added
            if entries_here and transfer.table_name(JournalEntry) in added:
                for row in matching_entries.copies(store, Names(study), entries_here):
                    journal.retract(store, row)
            files = file_merge.FileMerge(study, store)
            for file in matching_days.renamed_as_here(study, archive.files):
                files.add(file)
            writes, backup = [] if dry_run else list(files.writes.values()), None
            if dry_run:
                store.session.rollback()
            elif added:
                merged.schedule_reviews(progress)
                progress("Backing up", 0, 1)
                backup = backups.before_import(study)
            for file in tracked(writes, len(writes), "Writing files", progress):
                file_merge.stage(file, staging)
        for file in writes:
            file_merge.install(file, staging, study.home.root)
    study.catalog.refresh()
    return JsonImport(
        added,
        archive.row_count - sum(added.values()),
        tuple(name for name in files.writes if not name.startswith(DISPLACED)),
        files.drafts,
        tuple(name for name in files.writes if name.startswith(DISPLACED)),
        backup.name if backup else "",
    )
