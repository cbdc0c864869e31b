"""What the cases.py of a made exercise holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from drills.core.errors import BrokenContent
from drills.core.solution import load_module
from drills.core.spec import Arguments
from drills.making.family import Family
from drills.making.forms import Form
from drills.making.rules import Rule

__all__ = ["Family", "Form", "Made", "Rule"]

EXAMPLE, SMALL, LARGER, EXTREME = "an example", "a small input", "a long input", "large values"
# What reversing the input does to an answer that is the only right one.
Reversal = Literal["", "same", "reversed", "mirrored"]


@dataclass(frozen=True)
class Made:
    parameters: tuple[str, ...]
    families: tuple[Family, ...]
    is_class: bool = False
    # An argument that equals its default is left out of the call.
    defaults: Mapping[str, Any] = field(default_factory=dict)
    by_keyword: tuple[str, ...] = ()
    # The parameters, or the methods, whose arguments hold the answer after the call.
    in_place: tuple[str, ...] = ()
    any_order: bool = False
    any_inner_order: bool = False
    reversal: Reversal = ""
    # Answers such as None that no example gave, and that only say "there is no answer".
    non_answers: tuple[Any, ...] = ()
    # Of a class: those that are compared after the last call.
    attributes: tuple[str, ...] = ()
    # Whether a solution's instance is given the weights of the reference's.
    has_weights: bool = False
    # Drawn when the exercise was made, so that every verdict is quick and the same.
    inputs: Mapping[str, Sequence[Arguments]] = field(default_factory=dict)

    @property
    def examples(self) -> list[Arguments]:
        return [example for family in self.families for example in family.examples]

    def family_of(self, arguments: Arguments) -> Family | None:
        fitting = [family for family in self.families if family.fits(arguments)]
        if len(fitting) > 1:
            fitting.sort(key=lambda family: family.broken(arguments) is not None)
        return next(iter(fitting), None)


def load_made(folder: Path) -> Made:
    made = getattr(load_module(folder / "cases.py"), "MADE", None)
    if not isinstance(made, Made):
        raise BrokenContent(f"{folder / 'cases.py'} sets no MADE. Take `made` out of its manifest.")
    return made
