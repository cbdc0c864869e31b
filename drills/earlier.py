"""`from drills.earlier import softmax` gives the learner's passed version, or the reference."""

import sys
from typing import Any

from drills.core.earlier import IN_USE, Earlier, requirements
from drills.core.pytorch import TENSORS
lazy from drills.core.tensors import given_tensors

__all__ = ["Earlier", "requirements"]


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    earlier = IN_USE[-1].get(name)
    return given_tensors(earlier) if sys._getframe(1).f_globals.get(TENSORS) else earlier
