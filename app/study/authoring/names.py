"""Finding the names of our exercises and experiments in a text, as lessons spell them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from app.study.catalog import Catalog
from app.study.errors import Refused
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from drills.core.exercise import Exercise, read_toml

OTHER_NAMES = Path(__file__).with_name("other_names.toml")
# Between two words of a name: nothing, a space, a hyphen, an underscore or a wrapped line.
GAP = r"(?:[ \t_‐–-]{0,3}|\n)"
SHORTEST_NAME = 3


class KnownNames:
    def __init__(self, catalog: Catalog) -> None:
        self.exercises = catalog.exercises()
        other = read_toml(OTHER_NAMES)
        self.everyday = {squeezed(word) for word in other["everyday"]["words"]}
        names = dict(reversed(list(_names(catalog, self.exercises, other))))
        names |= dict.fromkeys(other["neither"]["phrases"])
        usable = [name for name in names if len(squeezed(name).encode()) >= SHORTEST_NAME]
        self._meanings = {squeezed(name): names[name] for name in usable}
        # The longest name wins, so "cross entropy" does not also suggest "entropy".
        usable.sort(key=lambda name: -len(squeezed(name)))
        # Only Latin letters end a word here: Korean joins its particles on, as in "softmax를".
        # "Two Sum II" is another problem than "Two Sum".
        self._pattern = re.compile(
            rf"(?<![a-z0-9])(?:{'|'.join(map(_pattern, usable))})(?![a-z0-9]| (?:ii+|iv)\b)", re.I
        )

    def found_in(self, text: str) -> Iterator[tuple[re.Match[str], Step]]:
        for match in self._pattern.finditer(text):
            if step := self._meanings.get(squeezed(match[0])):
                yield match, step


def squeezed(name: str) -> str:
    return re.sub(r"[\W_]+", "", _folded(name))


def _names(
    catalog: Catalog, exercises: list[Exercise], other: dict[str, Any]
) -> Iterator[tuple[str, Step | None]]:
    """Where two things share a name, the earlier has it."""
    steps = [(exercise, Step(StepKind(exercise.kind), exercise.id)) for exercise in exercises]
    yield from ((exercise.id, step) for exercise, step in steps)
    yield from ((name, Step(StepKind.EXPERIMENT, name)) for name in catalog.experiment_files)
    for exercise, step in steps:
        names = [exercise.title, exercise.function, *other["exercises"].get(exercise.id, ())]
        if title := exercise.leetcode_title:
            names += [title, f"{exercise.leetcode or ''}. {title}"]
        # runningSum is a name; merge and insert are just words.
        if not (method := exercise.leetcode_method).islower():
            names.append(method)
        yield from ((name, step) for name in names)
    for name in catalog.experiment_files:
        names = list(other["experiments"].get(name, ()))
        with suppress(Refused):
            names.append(catalog.experiment_title(name))
        yield from ((title, Step(StepKind.EXPERIMENT, name)) for title in names)


def _pattern(name: str) -> str:
    parts = re.split(r"([\W_]+)", re.sub(r"^[\W_]+|[\W_]+$", "", _folded(name)))
    return "".join(
        re.escape(part) if index % 2 == 0 else r"[\W_]{0,4}" if part.strip(" _-") else GAP
        for index, part in enumerate(parts)
    )


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).lower()
