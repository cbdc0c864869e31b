"""Where the built-in content is, and how a test runs over all of it."""

import pkgutil
from importlib import import_module

import pytest

from app.study.catalog import built_in_experiment_folders, built_in_topics
from drills.core.exercise import MANIFEST, content_id
from tests.plans.lessons import LESSONS

EXERCISES = {
    content_id(path.parent): path.parent
    for topic in built_in_topics()
    for path in sorted(topic.glob(f"*/{MANIFEST}"))
}
EXPERIMENTS = {
    content_id(path): path
    for folder in built_in_experiment_folders()
    for path in sorted(folder.glob("*.py"))
}


def folder_of(name):
    return EXERCISES[name.replace("_", "-")]


def each(names, quick=None):
    """A parameter for each id, labelled with its day so that `-k day15` picks one day's tests.

    If `quick` lists some of them, the others are slow.
    """
    days = {name: lesson.label for lesson in reversed(LESSONS) for name in lesson.ids}
    return [
        pytest.param(
            name,
            id=f"{days[name]}-{name}" if name in days else name,
            marks=() if quick is None or name in quick else pytest.mark.slow,
        )
        for name in names
    ]


def gathered(package, table):
    """One dict from those of this name in a package, which has a module for each unit."""
    found = {}
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        found |= getattr(import_module(module.name), table, {})
    return found
