"""What the mutation check reports. Plain values only."""

from dataclasses import dataclass

from drills.core.verdict import Example

# Reported in place of a mutant's number while only the exercise's own code runs.
NO_MUTANT = -1


@dataclass(frozen=True)
class Survivor:
    """An edit of the reference that passes the grader, and an input that it gets wrong."""

    line: int
    removed: tuple[str, ...]
    added: tuple[str, ...]
    example: Example
    # It fails with other seeds, so catching it is left to luck.
    by_luck: bool
