"""Turning a run's wrong predictions into questions for review."""

from app.study.review import refuted
from db.store import Store
from drills.experiments.table import Table, Value

SWEEP = "values"


def file_all(
    store: Store, title: str, table: Table, settings: dict[str, str], predictions: tuple[str, ...]
) -> None:
    """Five rows that were misjudged in the same way are one misconception, and one question."""
    watched = table.variants[0]
    cells = [row.cells[watched] for row in table.rows]
    statuses = [status for status in (*(cell.status for cell in cells), *predictions) if status]
    chosen = ", ".join(f"{name} = {value}" for name, value in settings.items() if name != SWEEP)
    asked = set()
    for said, row, cell in zip(predictions, table.rows, cells, strict=False):
        if said and cell.status not in ("", said) and (said, cell.status) not in asked:
            asked.add((said, cell.status))
            question = f"What becomes of “{watched}” at {table.input_name} = {_spelt(row.input)}?"
            question += f"\nSettings: {chosen}" * bool(chosen)
            shown = f"It gives {_spelt(cell.value)}." * (cell.value is not None)
            refuted.file_prediction(store, title, question, said, cell.status, shown, statuses)


def _spelt(value: Value) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_spelt, value))}]"
    return f"{value:.6g}" if isinstance(value, float) else str(value)
