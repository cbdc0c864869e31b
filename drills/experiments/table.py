"""An experiment as the app sees it. Plain values only, so that reading one never loads NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

Value = float | int | str | list[float] | None


@dataclass(frozen=True)
class Cell:
    value: Value
    status: str = ""
    # NumPy's warnings or, for a cell with no value, what went wrong.
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Row:
    input: Value
    cells: dict[str, Cell]


@dataclass(frozen=True)
class Table:
    """Variants side by side over a sweep. A table that the learner typed has the same form."""

    input_name: str
    variants: tuple[str, ...]
    rows: Sequence[Row]
    findings: dict[str, Value] = field(default_factory=dict)
    # What the findings mean, in a sentence or two.
    summary: str = ""
    log_x: bool = False
    log_y: bool = False
    # What to call each finding on screen.
    labels: dict[str, str] = field(default_factory=dict)

    @property
    def largest_input(self) -> float:
        return max(row.input for row in self.rows if isinstance(row.input, int | float))

    @property
    def smallest_input(self) -> float:
        return min(row.input for row in self.rows if isinstance(row.input, int | float))

    def inputs_where(self, variant: str, status: str) -> list[Any]:
        """The inputs of the rows in which `variant` has this status."""
        return [row.input for row in self.rows if row.cells[variant].status == status]

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        def cell(stored: dict[str, Any]) -> Cell:
            return Cell(stored["value"], stored["status"], tuple(stored["warnings"]))

        rows = tuple(
            Row(row["input"], {name: cell(stored) for name, stored in row["cells"].items()})
            for row in data["rows"]
        )
        nested: dict[str, Any] = {"variants": tuple(data["variants"]), "rows": rows}
        return cls(**data | nested)


@dataclass(frozen=True)
class Setting:
    """Something the learner can change. With no choices, it is typed."""

    name: str
    default: str
    help: str = ""
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Brief:
    """What there is to know before a run. The sweep is the setting named `values`."""

    title: str
    # Markdown. It sets the scene and does not give the result away.
    introduction: str
    input_name: str
    settings: tuple[Setting, ...]
    # The learner predicts the `watched` variant's status in each row.
    question: str
    watched: str
    statuses: dict[str, str]
    # The drill whose solution runs as the variant `yours`, if there is one.
    drill: str = ""
    # Whether it works on the learner's own model, which may first have to be trained.
    trains: bool = False
