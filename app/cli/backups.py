"""`backup` and `restore`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

import click

from app.cli.common import has_terminal, json_option, print_json, show, warn, with_study
from app.study.context import Study
lazy from app.study.errors import Refused
lazy from app.study.text import counted
lazy from app.study.transfer import backups
lazy from app.study.transfer.backups import Backup
lazy from app.study.transfer.restore import Restore, Restored, from_backup, from_nothing
lazy from app.views.text import BAD, GOOD, listing, plain

FILES_NAMED = 5
# Rows that the learner would know by name. The rest are counted together.
NOUNS = {
    "attempt": ("graded attempt", "graded attempts"),
    "answer": ("answer", "answers"),
    "journal_entry": ("journal entry or edit", "journal entries or edits"),
    "run": ("notebook entry or edit", "notebook entries or edits"),
    "step_mark": ("step of the plan", "steps of the plan"),
}


@click.command()
@click.option("--list", "only_list", is_flag=True, help="List and check the backups there are.")
@json_option
@with_study
def backup(study: Study, only_list: bool, as_json: bool) -> None:
    """Back up your history and your files now. This also happens by itself after you work."""
    if not only_list:
        taken = backups.take(study)
        if as_json:
            print_json([_as_record(taken)])
        else:
            show(f"Backed up to {taken.path}")
        return
    found = backups.listed(study.home)
    if as_json:
        print_json(_as_record(copy) | {"good": backups.is_good(copy)} for copy in found)
        return
    table = listing("backup", "taken", "size", "files", "state")
    table.columns[0].no_wrap = True
    table.columns[2].justify = table.columns[3].justify = "right"
    for copy in found:
        state = plain("good", GOOD) if backups.is_good(copy) else plain("unusable", BAD)
        size = f"{copy.size / 2**20:,.2f} MiB"
        files = f"{len(backups.contents(copy).files):,}"
        table.add_row(plain(copy.name), f"{copy.taken:%Y-%m-%d %H:%M}", size, files, state)
    if found:
        show(table, f"They are in {study.home.backups}")
    else:
        show("There are no backups yet. `dailygrad backup` takes one.")


@click.command()
@click.argument("wanted", metavar="[BACKUP]", default="")
@click.option("--fresh", is_flag=True, help="Start an empty history instead.")
@click.option("--files-only", is_flag=True, help="Bring back files, and leave the history alone.")
@click.option("--replace-files", is_flag=True, help="Also replace files that have changed since.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask, even if newer work would be undone.")
@json_option
@with_study
def restore(
    study: Study,
    wanted: str,
    fresh: bool,
    files_only: bool,
    replace_files: bool,
    yes: bool,
    as_json: bool,
) -> None:
    """Go back to a backup's history, and bring back files that are missing.

    BACKUP is a name from `dailygrad backup --list`, a date or a path. Without one, the newest
    good backup is used. If newer work would be undone, you are asked first, and it is backed up.
    """
    if fresh and (wanted or files_only or replace_files):
        raise click.UsageError("--fresh uses no backup, so it takes no BACKUP and no files.")
    with from_nothing(study) if fresh else from_backup(study, wanted) as ready:
        if not yes and (losses := list(_losses(ready, not files_only, replace_files))):
            # Naming a backup is a choice already made, so a script that does so is not stopped.
            _ask(ready, losses, as_json, chosen=bool(wanted or fresh))
        done = ready.apply(history=not files_only, changed_files=replace_files)
    if as_json:
        paths = {
            "restored": done.backup and done.backup.path,
            "replaced": done.replaced and done.replaced.path,
            "set_aside": done.set_aside,
        }
        files = {"files": done.files, "files_left": done.files_left}
        print_json([{name: path and str(path) for name, path in paths.items()} | files])
    else:
        show(*_report(done, files_only, replace_files))


def _losses(ready: Restore, history: bool, replace_files: bool) -> Iterator[str]:
    rows = ready.rows_lost() if history else {}
    for table, nouns in NOUNS.items():
        if count := rows.pop(table, 0):
            yield counted(count, *nouns)
    if rows:
        yield f"{counted(sum(rows.values()), 'record')} of reviews, time spent and the like"
    if replace_files and ready.changed_files:
        yield f"your changes to {_named([file.path for file in ready.changed_files])}"


def _ask(ready: Restore, losses: list[str], as_json: bool, chosen: bool) -> None:
    action = f"Restoring {ready.backup.name}" if ready.backup else "Starting afresh"
    lines = [f"{action} undoes newer work, which would be lost from your history:"]
    warn("\n  ".join(lines + losses))
    if has_terminal() and not as_json:
        if not click.confirm("It is backed up first. Go on?", err=True):
            raise Refused("Nothing was changed.")
    elif not chosen:
        raise Refused(
            "Nothing was changed. Add --yes to go on, or --files-only to bring back only files."
        )


def _report(done: Restored, files_only: bool, replace_files: bool) -> Iterator[str]:
    if not done.backup:
        yield "Started an empty history."
    elif not files_only:
        taken = f"{done.backup.taken:%Y-%m-%d %H:%M}"
        yield f"Restored {done.backup.name}: your history as it was at {taken}."
    elif not done.files:
        yield f"{done.backup.name} holds no file that is missing. Try `dailygrad backup --list`."
    if done.files:
        yield f"Brought back {_named(done.files)}."
    if done.files_left:
        yield f"Changed since, and left alone: {_named(done.files_left)}."
        yield "--replace-files takes the backup's versions instead."
    if done.replaced:
        options = " --files-only" * files_only + " --replace-files" * replace_files
        yield f"To undo this, run `dailygrad restore {done.replaced.name}{options}`."
    if done.set_aside:
        yield f"The damaged database is kept in {done.set_aside}"


def _named(paths: Sequence[str]) -> str:
    more = len(paths) - FILES_NAMED
    return ", ".join(paths[:FILES_NAMED]) + f" and {counted(more, 'more file')}" * (more > 0)


def _as_record(copy: Backup) -> dict[str, Any]:
    return asdict(copy) | {"path": str(copy.path), "taken": f"{copy.taken:%Y-%m-%dT%H:%M:%S}"}
