"""A problem's folder with its code loaded. This runs only in the child process."""

from dataclasses import dataclass
from functools import cached_property

from algorithms.shapes import Shape, Size
from algorithms.specs.cases import Cases
from algorithms.specs.kind import Kind
from drills.core.errors import BrokenContent
from drills.core.exercise import Exercise
from drills.core.solution import load_module
lazy from algorithms.made import made_cases


@dataclass(frozen=True)
class Problem:
    exercise: Exercise
    # A phrase that completes "on ... it grows as n²", and what builds those arguments at size n.
    shapes: dict[str, Shape]
    # The letters of its complexity, where there is more to say than n.
    sizes: dict[str, Size]

    @cached_property
    def cases(self) -> Cases:
        if self.exercise.made:
            return made_cases(self.exercise)
        path = self.exercise.folder / "cases.py"
        cases = getattr(load_module(path), "CASES", None)
        if not isinstance(cases, Cases):
            raise BrokenContent(f"{path}: set CASES to a Cases(...) from algorithms.author.")
        names = self.exercise.parameters
        if tuple(cases.specs) != names or not all(isinstance(k, Kind) for k in cases.kinds):
            raise BrokenContent(
                f"{path}: give `arguments` a kind, such as Numbers(), for {', '.join(names)}."
            )
        if fault := cases.option_fault():
            raise BrokenContent(f"{path}: {fault}.")
        limits = ((f"limits[{place}]", each) for place, each in enumerate(cases.limits))
        for label, arguments in (*cases.named.items(), *limits):
            if not isinstance(arguments, tuple) or len(arguments) != len(names):
                raise BrokenContent(f'{path}: write "{label}" as a tuple: ({", ".join(names)},).')
            if fault := cases.fault(arguments):
                raise BrokenContent(f'{path}: "{label}" breaks the contract: {fault}.')
        return cases


def load_problem(exercise: Exercise) -> Problem:
    path = exercise.folder / "shapes.py"
    module = load_module(path)
    shapes, sizes = getattr(module, "SHAPES", None), getattr(module, "SIZES", {})
    is_enough = shapes or exercise.made  # not every made problem's inputs can be scaled
    if not isinstance(shapes, dict) or not is_enough or not all(map(callable, shapes.values())):
        raise BrokenContent(f"{path}: set SHAPES to a dict from a phrase to a function of n.")
    if not isinstance(sizes, dict) or not all(isinstance(size, Size) for size in sizes.values()):
        raise BrokenContent(f"{path}: set SIZES to a dict from a letter to a Size(...).")
    return Problem(exercise, shapes, sizes)
