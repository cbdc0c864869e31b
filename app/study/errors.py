"""The faults that a front end reports in words, never as a traceback."""

from db.errors import Damaged, StorageError
from drills.harness.errors import BrokenContent, Refused

__all__ = ["EXPECTED", "BrokenContent", "Damaged", "Refused", "explain"]

EXPECTED = (Refused, StorageError, OSError)


def explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"Cannot use {error.filename or 'the disk'}: {error.strerror}."
    return str(error)
