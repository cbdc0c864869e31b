"""One small change to a file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

# The bytes from a start to an end offset, and the text that takes their place.
type Splice = tuple[int, int, str]

# Edits up to this rarity are slips that people make. Rarer ones are guesses at missing code.
SLIP = 3.0


class Change(StrEnum):
    """What an edit changes, in words that complete "Look at …"."""

    COMPARISON = "a comparison"
    CONDITION = "a condition"
    OPERATOR = "an operator"
    OFF_BY_ONE = "a number that is off by one"
    CONSTANT = "a constant"
    VARIABLE = "which variable is used"
    CALL = "which function is called"
    ORDER = "the order of two values"
    AXIS = "an axis or a shape"
    EXTRA = "something that should not be there"
    MISSING = "something that is missing"
    PLACE = "where a statement stands"
    FLOW = "how a loop or a branch ends"
    STATEMENT = "what a statement computes"


@dataclass(frozen=True, eq=False)
class Edit:
    # In the original. For a new statement, the line of the one that it follows.
    line: int
    change: Change
    # From about 1, for the commonest slips, to about 8. It adds up like −log(probability).
    rarity: float
    original: bytes = field(repr=False)
    # Most edits are never tried, so their text is written on demand.
    splices: Callable[[], Sequence[Splice]] = field(repr=False)
    # A second line that is as much to blame: the other of two swapped, or the one after a gap.
    other_line: int | None = None

    @cached_property
    def source(self) -> str:
        """The whole edited file. All else in it, comments included, is as it was."""
        text = self.original
        for start, end, new in sorted(self.splices(), reverse=True):
            text = text[:start] + new.encode() + text[end:]
        return text.decode()

    def difference(self) -> tuple[list[str], list[str]]:
        """The lines that go, and the lines that come in their place."""
        old, new = self.original.decode().split("\n"), self.source.split("\n")
        for end in (0, -1):
            while old and new and old[end] == new[end]:
                del old[end], new[end]
        return old, new
