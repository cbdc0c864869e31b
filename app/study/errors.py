"""The faults that a front end reports in words, never as a traceback."""

from db.errors import Damaged, StorageError
from drills.core.errors import BadField, BrokenContent, Refused
lazy from app.study.home import Home
lazy from app.study.transfer.backups import newest_good

__all__ = ["EXPECTED", "BadField", "BrokenContent", "Damaged", "Refused", "explain"]

EXPECTED = (Refused, StorageError, OSError)


def explain(error: Exception) -> str:
    if isinstance(error, Damaged):
        return f"{error} {_way_back()}"
    if isinstance(error, OSError) and error.strerror:
        return f"Cannot use {error.filename or 'the disk'}: {error.strerror}."
    return str(error)


def _way_back() -> str:
    if backup := newest_good(Home.locate()):
        return (
            f"The newest good backup is {backup.name}. `dailygrad restore` goes back to it, "
            "and sets the damaged file aside."
        )
    return (
        "There is no good backup. `dailygrad restore --fresh` sets the damaged file aside and "
        "starts an empty history; your solutions and your own lessons stay."
    )
