"""Finds every kind of question. Listing them does not load NumPy; asking one does."""

from functools import cache
from importlib import import_module
from pathlib import Path

from drills.questions.question import QuestionKind

CONTENT = Path(__file__).parents[1] / "content"


@cache
def kinds() -> dict[str, QuestionKind]:
    """By id, a topic at a time."""
    paths = sorted(CONTENT.glob("*/questions/*.py"))
    names = [f"drills.content.{path.parts[-3]}.questions.{path.stem}" for path in paths]
    return {
        found.id: found
        for name in names
        for found in vars(import_module(name)).values()
        if isinstance(found, QuestionKind)
    }
