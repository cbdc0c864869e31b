"""What the child process hands back when it is asked to make an exercise."""

from dataclasses import dataclass

from drills.core.errors import Refused


@dataclass(frozen=True)
class Written:
    function: str
    # The text of each file of the folder, by name.
    files: dict[str, str]
    examples: int
    inputs: int


class NoExample(Refused):
    """The code never calls the function, and no example was given."""
