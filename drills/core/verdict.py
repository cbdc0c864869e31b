"""What a grader reports. Plain values only, so that reading one never loads NumPy."""

from dataclasses import dataclass
from typing import Any, Literal, Self

Status = Literal["pass", "fail", "error", "timeout"]
AGREES = "Your result agrees with the reference."
HANGS = "Your code did not finish. Look for a loop that never ends, or work that is repeated."


@dataclass(frozen=True)
class Finding:
    """A named misconception."""

    code: str
    title: str
    advice: str


@dataclass(frozen=True)
class Raised:
    """An exception, placed on the learner's own line when it came through one."""

    kind: str
    message: str
    line: int | None = None
    code: str = ""

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}" if self.message else self.kind


@dataclass(frozen=True)
class Example:
    """One call, written out for a person."""

    label: str = ""
    arguments: tuple[tuple[str, str], ...] = ()
    expected: str = ""
    got: str = ""
    # Start and end offsets of the cells in `got` that differ from `expected`.
    marks: tuple[tuple[int, int], ...] = ()
    # The exact arguments, in a form that `parse_arguments` reads back.
    replay: str = ""
    raised: Raised | None = None
    printed: str = ""
    # The part of the result that `expected` and `got` show, such as "step 3, grads['W1']".
    place: str = ""
    # An argument is a picture or a list of calls, which would push the results off a small screen.
    side_by_side: bool = False

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        nested: dict[str, Any] = {
            "arguments": tuple(map(tuple, data["arguments"])),
            "marks": tuple(map(tuple, data["marks"])),
            "raised": data["raised"] and Raised(**data["raised"]),
        }
        return cls(**data | nested)


@dataclass(frozen=True)
class Verdict:
    """`error` means that the file could not be loaded, or that its process died."""

    status: Status
    # One sentence on what went wrong. It stands alone when no misconception is named.
    summary: str = ""
    # The one to fix first leads, and `example` shows it.
    findings: tuple[Finding, ...] = ()
    example: Example | None = None
    notes: tuple[str, ...] = ()
    groups_passed: int = 0
    groups: int = 0
    # The earlier drill whose file is at fault, when this one is not.
    blamed: str = ""
    # It failed through no misconception, but an accident, a convention or that earlier file.
    excused: bool = False

    @property
    def passed(self) -> bool:
        return self.status == "pass"

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        nested: dict[str, Any] = {
            "findings": tuple(Finding(**finding) for finding in data["findings"]),
            "example": data["example"] and Example.from_json(data["example"]),
            "notes": tuple(data["notes"]),
        }
        return cls(**data | nested)


class Halt(BaseException):
    """Grading cannot go on, and this is its verdict."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


def out_of_time(label: str, shown: str, printed: str, raised: Raised | None = None) -> Verdict:
    return Verdict("timeout", HANGS, example=interrupted_call(label, shown, printed, raised))


def interrupted_call(label: str, shown: str, printed: str, raised: Raised | None = None) -> Example:
    arguments = (("input", shown),) if shown else ()
    return Example(label, arguments, raised=raised, printed=printed)
