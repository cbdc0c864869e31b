"""What a trace holds. Plain values only, so that reading one never loads NumPy."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class TraceStep:
    """One run of one line."""

    line: int
    code: str
    # What the line set or changed, or `condition`, `return` or `yield`; each written for a person.
    values: dict[str, str]
    # Of the values that are arrays.
    shapes: dict[str, tuple[int, ...]] = field(default_factory=dict)
    # How many of the learner's calls it lies inside.
    depth: int = 0
    # "nan" or "inf", on the step that first made one.
    first: str = ""
    raised: str = ""
    # What was left out just before this step, such as "12 more rounds".
    folded: str = ""


@dataclass(frozen=True)
class Trace:
    steps: tuple[TraceStep, ...] = ()
    # Why it ends early, if it does.
    note: str = ""
