"""How each series of a run ended, and the best that it reached."""

import math
from typing import NamedTuple

from app.study.notebook.columns import Column, columns_of, is_columnar
from app.study.notebook.logs.names import NameRole, direction, is_held_out, phase_in, role_of
from drills.experiments.table import Table


class SeriesOutcome(NamedTuple):
    last: float | None
    # None unless the name says which way is better.
    best: float | None


def is_log(table: Table) -> bool:
    """Whether its rows follow a run through time, so that its last row is how it ended."""
    names = (table.input_name, *table.variants)
    return is_columnar(table) or any(role_of(name) is not NameRole.VALUE for name in names)


def outcomes(table: Table) -> dict[str, SeriesOutcome]:
    found = {}
    for name, column in zip(table.variants, columns_of(table)[1:], strict=True):
        last = next((value for value in reversed(column) if isinstance(value, int | float)), None)
        if last is not None and role_of(name) is NameRole.VALUE:
            found[name] = SeriesOutcome(last, _best(column, direction(name)))
    return found


def by_interest(names: list[str]) -> list[str]:
    """Losses first, and of those the held-out ones; then other scores; then the rest."""
    return sorted(
        names, key=lambda name: ((-1, 1, 0).index(direction(name)), not is_held_out(phase_in(name)))
    )


def _best(column: Column, way: int) -> float | None:
    if not way:
        return None
    finite = (v for v in column if isinstance(v, int | float) and -math.inf < v < math.inf)
    return (max if way > 0 else min)(finite, default=None)
