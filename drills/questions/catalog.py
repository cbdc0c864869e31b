"""Finds every kind of question. Listing them does not load NumPy; asking one does."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from drills.questions import days
from drills.questions.question import Kind


@cache
def kinds() -> dict[str, Kind]:
    """By id, in the order of the built-in plan."""
    names = sorted(module.name for module in iter_modules(days.__path__))
    return {
        found.id: found
        for name in names
        for found in vars(import_module(f"{days.__name__}.{name}")).values()
        if isinstance(found, Kind)
    }
