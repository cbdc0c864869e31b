"""`from drills.earlier import softmax` gives the learner's passed version, or the reference."""

from typing import Any

from drills.core.earlier import IN_USE, Earlier, requirements

__all__ = ["Earlier", "requirements"]


def __getattr__(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    return IN_USE[-1].get(name)
