"""What can be told of an exercise without running it: its files and their keys."""

from collections.abc import Iterator
from pathlib import Path

from algorithms.complexity.classes import parse_claim
from app.study.authoring.spelling import nearest, stray_keys
from app.study.authoring.verify_targets import EXERCISE_FILES, is_ignored
from app.study.catalog import vocabulary
from app.study.errors import Refused
from drills.core.earlier import drill_folders, imported_drills
from drills.core.exercise import MANIFEST, SOLUTIONS, UNFAIR, Exercise, manifest_keys, read_toml
from drills.core.text import read_text

SHAPES = "shapes.py"
SOLUTION_KEYS = {
    "wrong": ("mistake", "source", "edits", "title", "advice", "convention"),
    "right": ("source", "edits"),
}


def layout_faults(folder: Path) -> Iterator[str]:
    """Stray, missing and empty files, and keys that nothing reads."""
    manifest = read_toml(folder / MANIFEST) if (folder / MANIFEST).exists() else {}
    kind = manifest.get("kind")
    needed = [*EXERCISE_FILES, *[SHAPES] * (kind == "problem")]
    allowed = [*needed, SOLUTIONS, UNFAIR, *[SHAPES] * (kind != "drill")]
    present = sorted(path.name for path in folder.iterdir() if not is_ignored(path.name))
    absent = [name for name in allowed if name not in present]
    for name in (name for name in present if name not in allowed):
        if meant := nearest(name, absent, 0.7):
            absent = [other for other in absent if other != meant]
            yield f"{folder / name}: rename it to {meant}."
        else:
            yield f"{folder / name}: nothing reads it. Remove it, or start its name with _."
    for name in needed:
        if name in absent:
            yield f"{folder / name} is missing. `dailygrad new` writes an example of it."
        elif name in present and not read_text(folder / name).strip():
            yield f"{folder / name} is empty. Write it."
    yield from stray_keys(folder / MANIFEST, manifest, manifest_keys(kind))
    if SOLUTIONS in present:
        yield from _solution_key_faults(folder / SOLUTIONS)


def manifest_faults(exercise: Exercise) -> Iterator[str]:
    path = exercise.folder / MANIFEST
    if not exercise.hints or not all(exercise.hints):
        yield f"{path}: give two or three `hints`, from a nudge to nearly the method."
    if not exercise.title.strip():
        yield f"{path}: write a `title`."
    if not exercise.function.isidentifier():
        yield f"{path}: set `function` to the function's name alone."
    if exercise.minutes < 1:
        yield f"{path}: set `minutes` to 1 or more."
    for key, best in (("best", exercise.best), ("best_space", exercise.best_space)):
        try:
            parse_claim(best or "O(1)")
        except Refused:
            yield f'{path}: set `{key}` to a complexity, such as "O(n log n)".'
    known = drill_folders(exercise)
    for name in exercise.requires:
        if name not in known:
            yield f"{path}: `requires` lists {name}, which is no drill's id."
    for name in imported_drills(exercise.folder, exercise):
        if name not in exercise.requires:
            yield f"{path}: add {name} to `requires`, since reference.py calls it."
    shared = vocabulary(exercise.kind)
    explained = {*shared, *(wrong.mistake for wrong in exercise.known_wrong if wrong.advice)}
    for code in sorted({wrong.mistake for wrong in exercise.known_wrong} - explained):
        near = nearest(code, shared, 0.8)
        repair = f"Did you mean {near}? If not, give" if near else "Give"
        yield (
            f"{exercise.folder / SOLUTIONS}: {code} is not a shared mistake. "
            f"{repair} it a `title` and `advice`."
        )


def _solution_key_faults(path: Path) -> Iterator[str]:
    tables = read_toml(path)
    yield from stray_keys(path, tables, SOLUTION_KEYS)
    for name, keys in SOLUTION_KEYS.items():
        listed = tables.get(name)
        for number, table in enumerate(listed if isinstance(listed, list) else (), 1):
            if isinstance(table, dict):
                yield from stray_keys(path, table, keys, f" in [[{name}]] number {number}")
