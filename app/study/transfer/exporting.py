"""Exporting to the format that a file's extension names."""

from datetime import date
from pathlib import Path

from app.study.context import Study
from app.study.spreadsheets import write_csv
from app.study.text import counted
from app.study.transfer.progress_meter import Progress, silent
from drills.core.errors import Refused
lazy from app.study.files import write_text
lazy from app.study.notebook import runs, table_export
lazy from app.study.transfer.anki import write_deck
lazy from app.study.transfer.journal_columns import write_journal
lazy from app.study.transfer.json_format import write_archive
lazy from app.study.transfer.post import write_post

FORMATS = {
    ".json": "everything",
    ".md": "a study-blog post",
    ".csv": "the journal or a run",
    ".tsv": "cards for Anki",
}


class AlreadyThere(Refused):
    """The file exists. How to ask for it to be replaced is for the front end to say."""


def check_target(path: Path, force: bool) -> str:
    """Return the extension, in lower case, of a file that may be written."""
    extension = path.suffix.lower()
    if extension not in FORMATS:
        choices = ", ".join(f"{ending} ({what})" for ending, what in FORMATS.items())
        raise Refused(f"End the file's name in one of these: {choices}.")
    if path.exists() and not path.is_file():
        raise Refused(f"{path} is not a plain file. Choose another name.")
    if path.exists() and not force:
        raise AlreadyThere(f"{path} already exists, and has not been changed.")
    return extension


def export(
    study: Study,
    path: Path,
    *,
    since: date | None = None,
    until: date | None = None,
    run: str = "",
    force: bool = False,
    progress: Progress = silent,
) -> str:
    """Write the file whole or not at all, and return a few words on what it holds."""
    extension = check_target(path, force)
    if since and until and since > until:
        raise Refused(f"The range ends ({until}) before it starts ({since}).")
    if (since or until) and (run or extension == ".json"):
        raise Refused(f"{'A run' if run else 'A .json file'} is exported whole. Leave out dates.")
    if run:
        return _export_run(study, path, run)
    if extension == ".json":
        return write_archive(study, path, progress)
    if extension == ".md":
        return write_post(study, path, since, until, progress)
    if extension == ".tsv":
        return write_deck(study, path, since, until, progress)
    return write_journal(study, path, since, until)


def _export_run(study: Study, path: Path, reference: str) -> str:
    recording = runs.find(study, reference)
    if path.suffix.lower() == ".csv":
        write_csv(path, table_export.as_rows(recording))
    elif path.suffix.lower() == ".md":
        write_text(path, table_export.as_markdown(recording, level=1))
    else:
        raise Refused("A run is exported as .csv or .md.")
    return f"{counted(len(recording.table.rows), 'row')} of {recording.title}"
