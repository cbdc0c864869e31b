"""Inputs of any size n, for measuring how a made problem's solution grows."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from drills.core.spec import Arguments
from drills.making.drawing import Drawer, NodeDrawer
from drills.making.family import Family
from drills.making.made import load_made
from drills.making.source import Clues

Shape = Callable[[int], Arguments]
RANDOM, ASCENDING, DESCENDING = "a random input", "ascending values", "descending values"
REPEATS = "many repeats"
DRAWS = 4


def phrases(family: Family) -> list[str]:
    """The shapes that might be built. Those on which the reference fails are left out later."""
    rows = [form for form in _rows(family) if family.every[form].leaf.sort in ("int", "str")]
    is_free = rows and not any(family.rule(row, "sorted", "descending", "rotated") for row in rows)
    return [RANDOM, *[ASCENDING, DESCENDING, REPEATS] * bool(is_free)]


def shapes_beside(file: str, wanted: Sequence[str], nodes: NodeDrawer) -> dict[str, Shape]:
    """What the shapes.py of a made problem calls."""
    family = cache(lambda: load_made(Path(file).parent).families[0])
    return {p: (lambda n, p=p: scaled(family(), p, n, nodes)) for p in wanted}  # type: ignore[misc]


def scaled(family: Family, phrase: str, n: int, nodes: NodeDrawer) -> Arguments:
    """Raises ValueError if no draw of this size keeps the rules."""
    rows = _rows(family)
    drawer = Drawer(family, Clues(""), Random(n), nodes)
    if not rows and not any(form.sort == "nodes" for form in family.forms):
        place = next((f.place for f in family.forms if f.sort == "int"), None)
        if place is None:
            raise ValueError("nothing to scale")
        drawn: Arguments | None = family.changed(family.examples[0], place, lambda _: n)
    else:
        lengths = {family.leader(row): n for row in rows}
        drawn = next(filter(None, (drawer.fresh(n, lengths) for _ in range(DRAWS))), None)
    for row in rows if drawn else ():
        assert drawn
        drawn = _arranged(family, drawn, row, phrase, n)
    if not drawn or not (drawn := drawer.mended(drawn)):
        raise ValueError("no draw keeps the rules")
    return drawn


def _rows(family: Family) -> list[str]:
    rows = (form.place for form in family.forms if form.sort in ("many", "str", "table"))
    return [row for row in rows if not family.rule(row, "length", "among")]


def _arranged(family: Family, drawn: Arguments, row: str, phrase: str, n: int) -> Arguments:
    form = family.every[row]
    item = form.parts[0].place if form.depth == 1 else ""
    if item in family.free_numbers("int") and phrase != REPEATS:
        # Distinct even values, far from any target, so that a search does not end early.
        values = iter(Random(n).sample(range(2 * n + 100, 4 * n + 100, 2), n))
        later = count(4 * n + 100, 2)
        drawn = family.changed(drawn, item, lambda _: next(values, None) or next(later))
        for other in family.forms:
            if other.sort == "int" and other.place in ("x", "target", "key", "value"):
                drawn = family.changed(drawn, other.place, lambda _: 8 * n + 301)

    def arrange(value: Any) -> Any:
        if isinstance(value, dict) or phrase == RANDOM:
            return value
        items = [value[0]] * len(value) if phrase == REPEATS else sorted(value)
        items = items[::-1] if phrase == DESCENDING else items
        return "".join(items) if isinstance(value, str) else items

    return family.changed(drawn, row, arrange)
