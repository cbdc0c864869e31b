"""`backup` and `restore`."""

from dataclasses import asdict
from typing import Any

import click

from app.cli.common import json_option, print_json, show, with_study
from app.study.context import Study
lazy from app.study.transfer import backups
lazy from app.study.transfer.backups import Backup
lazy from app.views.text import BAD, GOOD, listing, plain


@click.command()
@click.option("--list", "only_list", is_flag=True, help="List and check the backups there are.")
@json_option
@with_study
def backup(study: Study, only_list: bool, as_json: bool) -> None:
    """Back up your history now. It is also backed up once a day."""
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
    table = listing("backup", "taken", "size", "state")
    table.columns[2].justify = "right"
    for copy in found:
        state = plain("good", GOOD) if backups.is_good(copy) else plain("unusable", BAD)
        size = f"{copy.size / 2**20:,.1f} MiB"
        table.add_row(plain(copy.name), f"{copy.taken:%Y-%m-%d %H:%M}", size, state)
    if found:
        show(table, f"They are in {study.home.backups}")
    else:
        show("There are no backups yet. `dailygrad backup` takes one.")


@click.command()
@click.argument("wanted", metavar="[BACKUP]", default="")
@click.option("--fresh", is_flag=True, help="Start an empty history instead.")
@json_option
@with_study
def restore(study: Study, wanted: str, fresh: bool, as_json: bool) -> None:
    """Go back to a backup, keeping a copy of what it replaces.

    BACKUP is a name from `dailygrad backup --list`, a date or a path. Without one, the newest
    good backup is used.
    """
    if fresh and wanted:
        raise click.UsageError("Give either BACKUP or --fresh.")
    done = backups.start_afresh(study) if fresh else backups.restore(study, wanted)
    if as_json:
        paths = {
            "restored": done.backup and done.backup.path,
            "replaced": done.replaced and done.replaced.path,
            "set_aside": done.set_aside,
        }
        print_json([{name: path and str(path) for name, path in paths.items()}])
        return
    if done.backup:
        taken = f"{done.backup.taken:%Y-%m-%d %H:%M}"
        show(f"Restored {done.backup.name}: your history as it was at {taken}.")
    else:
        show("Started an empty history.")
    if done.replaced:
        show(f"To undo this, run `dailygrad restore {done.replaced.name}`.")
    if done.set_aside:
        show(f"The damaged database is kept in {done.set_aside}")


def _as_record(copy: Backup) -> dict[str, Any]:
    return asdict(copy) | {"path": str(copy.path), "taken": f"{copy.taken:%Y-%m-%dT%H:%M:%S}"}
