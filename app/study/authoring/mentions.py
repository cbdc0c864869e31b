"""The steps that a lesson's text suggests: the exercises, experiments and problems it names."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from app.study.authoring.leetcode import Reference, references
from app.study.catalog import Catalog
from app.study.errors import Refused
from app.study.plan.days import MOST_STEPS, Step
from app.study.plan.step_kinds import StepKind
from app.study.text import slug
from drills.core.exercise import Exercise, read_toml

OTHER_NAMES = Path(__file__).with_name("other_names.toml")
ORDER = (StepKind.DRILL, StepKind.EXPERIMENT, StepKind.PROBLEM, StepKind.EXTERNAL)
# Between two words of a name: nothing, a space, a hyphen, an underscore or a wrapped line.
GAP = r"(?:[ \t_‐–-]{0,3}|\n)"
WEB_ADDRESS = re.compile(r"https?://[!-(*-~]+")
SHORTEST_NAME = 3


def proposed_steps(catalog: Catalog, text: str) -> tuple[Step, ...]:
    """In the order of a day, and within one kind in the order of the text."""
    text = unicodedata.normalize("NFKC", text)
    exercises = catalog.exercises()
    cited = references(text)
    found = list(_cited_steps(cited, exercises))
    # "LeetCode 252. Meeting Rooms" is settled by its number, whatever its title resembles.
    rest = list(WEB_ADDRESS.sub(lambda address: "\0" * len(address[0]), text))
    for one in cited:
        rest[one.start : one.end] = "\0" * (one.end - one.start)
    found += _named(dict(reversed(list(_names(catalog, exercises)))), "".join(rest))
    found.sort(key=lambda pair: (ORDER.index(pair[1].kind), pair[0]))
    return tuple({(step.kind, slug(step.id)): step for _, step in found}.values())[: MOST_STEPS - 1]


def _completed(cited: list[Reference]) -> Iterator[Reference]:
    """Let references to one problem share its title, number and address."""
    titles = {one.number: one.title for one in reversed(cited) if one.number and one.title}
    numbers = {_squeezed(title): number for number, title in titles.items()}
    urls = {_squeezed(one.title): one.url for one in cited if one.url}
    for one in cited:
        number = one.number or numbers.get(_squeezed(one.title))
        title = titles.get(number, one.title) if number else one.title
        yield Reference(one.start, one.end, number, title, urls.get(_squeezed(title), one.url))


def _cited_steps(cited: list[Reference], exercises: list[Exercise]) -> Iterator[tuple[int, Step]]:
    ids = {exercise.id for exercise in exercises}
    ours = {
        _squeezed(str(name)): Step(StepKind(exercise.kind), exercise.id)
        for exercise in reversed(exercises)
        for name in (exercise.leetcode, exercise.leetcode_title)
        if name
    }
    for one in _completed(cited):
        name = one.title or f"LeetCode {one.number}"
        if slug(name) in ids:
            name += " on LeetCode"  # or its journal entry would be filed under our exercise
        step = ours.get(_squeezed(str(one.number or one.title)))
        yield one.start, step or Step(StepKind.EXTERNAL, name, url=one.url)


def _names(catalog: Catalog, exercises: list[Exercise]) -> Iterator[tuple[str, Step | None]]:
    """Where two things share a name, the earlier has it."""
    other = read_toml(OTHER_NAMES)
    steps = [(exercise, Step(StepKind(exercise.kind), exercise.id)) for exercise in exercises]
    yield from ((exercise.id, step) for exercise, step in steps)
    yield from ((name, Step(StepKind.EXPERIMENT, name)) for name in catalog.experiment_files)
    for exercise, step in steps:
        names = [exercise.title, exercise.function, *other["exercises"].get(exercise.id, ())]
        if title := exercise.leetcode_title:
            names += [str(title), f"{exercise.leetcode or ''}. {title}"]
        # runningSum is a name; merge and insert are just words.
        if not (method := exercise.leetcode_method).islower():
            names.append(method)
        yield from ((name, step) for name in names)
    for name in catalog.experiment_files:
        names = list(other["experiments"].get(name, ()))
        with suppress(Refused):
            names.append(catalog.experiment_title(name))
        yield from ((title, Step(StepKind.EXPERIMENT, name)) for title in names)
    yield from ((phrase, None) for phrase in other["neither"]["phrases"])


def _named(names: dict[str, Step | None], text: str) -> Iterator[tuple[int, Step]]:
    """The longest name wins, so "cross entropy" does not also suggest "entropy"."""
    usable = [name for name in names if len(_squeezed(name).encode()) >= SHORTEST_NAME]
    meanings = {_squeezed(name): names[name] for name in usable}
    usable.sort(key=lambda name: -len(_squeezed(name)))
    # Only Latin letters end a word here: Korean joins its particles on, as in "softmax를".
    pattern = rf"(?<![a-z0-9])(?:{'|'.join(map(_pattern, usable))})(?![a-z0-9])"
    for match in re.finditer(pattern, text.lower()):
        if step := meanings.get(_squeezed(match[0])):
            yield match.start(), step


def _pattern(name: str) -> str:
    parts = re.split(r"([\W_]+)", re.sub(r"^[\W_]+|[\W_]+$", "", _folded(name)))
    return "".join(
        re.escape(part) if index % 2 == 0 else r"[\W_]{0,4}" if part.strip(" _-") else GAP
        for index, part in enumerate(parts)
    )


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).lower()


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]+", "", _folded(name))
