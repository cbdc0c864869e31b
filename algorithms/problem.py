"""A problem's folder with its code loaded. This runs only in the child process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from drills.harness.errors import BrokenContent
from drills.harness.exercise import Exercise
from drills.harness.solution import load_module

Shape = Callable[[int], tuple[Any, ...]]


@dataclass(frozen=True)
class Problem:
    exercise: Exercise
    # A phrase that completes "on ... it grows as n²", and what builds those arguments at size n.
    shapes: dict[str, Shape]


def load_problem(exercise: Exercise) -> Problem:
    path = exercise.folder / "shapes.py"
    shapes = getattr(load_module(path), "SHAPES", None)
    if not isinstance(shapes, dict) or not shapes or not all(map(callable, shapes.values())):
        raise BrokenContent(f"{path}: set SHAPES to a dict from a phrase to a function of n.")
    return Problem(exercise, shapes)
