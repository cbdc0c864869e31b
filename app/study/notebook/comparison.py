"""Two recordings set against each other, cell by cell. Rows are matched by their input."""

from collections import Counter
from dataclasses import dataclass

from app.study.notebook.runs import Recording
from app.study.notebook.table_export import READING_DIGITS, findings, spell
from drills.experiments.table import Cell, Table


@dataclass(frozen=True)
class Pair:
    input: str
    column: str
    # None where that table has no such row or column.
    first: Cell | None
    second: Cell | None

    @property
    def differs(self) -> bool:
        """Compared as written, so that nan equals nan and -0.0 is not 0."""
        return _written(self.first) != _written(self.second)

    @property
    def kind(self) -> str:
        """same, near (the same to six digits), different, or alone (in one table only)."""
        if not (self.first and self.second):
            return "alone"
        near = _written(self.first, READING_DIGITS) == _written(self.second, READING_DIGITS)
        return "same" if not self.differs else "near" if near else "different"


def cell_pairs(first: Recording, second: Recording) -> list[Pair]:
    left, right = _cells(first.table), _cells(second.table)
    rows = {row: place for place, row in enumerate(dict.fromkeys(r for r, _ in left | right))}
    places = sorted(left | right, key=lambda place: rows[place[0]])
    return [
        Pair(row[0], name, left.get((row, name)), right.get((row, name))) for row, name in places
    ]


def changed_facts(first: Recording, second: Recording) -> list[tuple[str, str, str]]:
    """The settings and findings that differ, each with its two values. The rows show the sweep."""
    left, right = (one.settings | dict(findings(one.table)) for one in (first, second))
    facts = [(name, left.get(name, ""), right.get(name, "")) for name in left | right]
    return [(name, a, b) for name, a, b in facts if a != b and name != "values"]


def _cells(table: Table) -> dict[tuple[tuple[str, int], str], Cell]:
    """An input that repeats is matched by its turn."""
    seen: Counter[str] = Counter()
    cells: dict[tuple[tuple[str, int], str], Cell] = {}
    for row in table.rows:
        text = spell(row.input)
        seen[text] += 1
        cells |= {((text, seen[text]), name): row.cells[name] for name in table.variants}
    return cells


def _written(cell: Cell | None, digits: int | None = None) -> tuple[str, str] | None:
    return (cell.status, spell(cell.value, digits)) if cell else None
