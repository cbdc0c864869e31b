from dataclasses import replace

from drills.core.earlier import drill_folders
from drills.milestones import saved
from drills.milestones.report import REHEARSAL


def reference(drill, old="", new=""):
    """A drill's reference as the learner's file, with one edit."""
    source = (drill_folders()[drill] / "reference.py").read_text(encoding="utf-8")
    assert old in source
    return source.replace(old, new, 1)


def tiny(folder=None, **changes):
    return replace(REHEARSAL, folder=folder, **changes)


def saved_weights(folder):
    """Every finished stage's weights, as bytes."""
    return {
        (path.name, name): array.tobytes()
        for path in folder.glob("seed-*/*.npz")
        for name, array in saved.load(path)[1].params.items()
    }
