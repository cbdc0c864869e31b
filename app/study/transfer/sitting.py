"""Keeping the work of a long sitting safe, whatever happens to the database file meanwhile."""

from functools import partial

from app.study.context import Study
from db.connections import lock
from db.errors import Damaged, TooNew
from db.schema import schema_of
lazy from app.study.transfer import backups, row_merge
lazy from app.study.transfer.automatic_backup import back_up, standing_by
lazy from db import backups as archives
lazy from db import transfer, upgrade
lazy from db.models import HISTORY
lazy from db.spare import Spare


def begin(study: Study) -> None:
    """Until the study is closed, a replaced file loses nothing. Then the work is backed up."""
    study.db.keep_spare(partial(_recover, study))
    study.until_closed.enter_context(standing_by(study))
    back_up(study)


def _recover(study: Study, spare: Spare) -> None:
    home, note = study.home, ""
    with lock(home.database):
        if not _is_usable(study):
            aside = home.root / backups.unused_name(home.root, "damaged")
            archives.set_aside(home.database, aside)
            upgrade.create(home.database)
            note = f" The file that could not be used is kept in {aside}" * aside.exists()
    with study.writing() as store:
        merged = row_merge.RowMerge(store)
        for model in HISTORY:
            merged.add(model, spare.rows(transfer.table_name(model), list(model.model_fields)))
        merged.schedule_reviews()
    if merged.added:
        study.notice(
            "Another program replaced or removed the database. The work done here has been "
            f"put back into it.{note}"
        )


def _is_usable(study: Study) -> bool:
    try:
        return not archives.is_damaged(study.home.database) and bool(schema_of(study.home.database))
    except Damaged, TooNew:
        return False
