"""What the search reports. Plain values only, so that reading one never loads NumPy."""

from dataclasses import dataclass
from enum import StrEnum


class Sureness(StrEnum):
    VERY_LIKELY = "very likely"
    LIKELY = "likely"
    POSSIBLY = "possibly"


class Grounds(StrEnum):
    """Why a line is suspected. None of these gives the repair away."""

    UNREADABLE = "Python stopped here while it loaded the file."
    REPAIRED = "One small change here makes it pass."
    GAP = "One more statement here makes it pass."
    HELPED = "A small change here mends some of the failing inputs."
    SHARED = "This value is made once, and every call shares it."
    NOT_FINITE = "The first nan or inf appears here."
    RAISED = "The error is raised here."
    FEEDS_ERROR = "This sets a value that the line with the error uses."
    LOOPS = "This is where it goes round without end."
    STRAYS = "The first value that the reference never computes appears here."
    IDLE = "A variable here is never put to use."
    ONLY_FAILING = "The inputs that fail run this line, and few of those that pass do."


@dataclass(frozen=True)
class Repair:
    """An edit that makes the code pass. It is a spoiler."""

    removed: tuple[str, ...]
    added: tuple[str, ...]


@dataclass(frozen=True)
class Suspect:
    line: int
    sureness: Sureness
    grounds: Grounds
    repair: Repair | None = None


@dataclass(frozen=True)
class Searching:
    """How far the search has come, and the answer if it were to end now."""

    share: float
    suspects: tuple[Suspect, ...]
