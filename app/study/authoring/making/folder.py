"""Making an exercise from code, and putting its folder in place whole or not at all."""

import errno
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from app.study.authoring.making.outcome import Written
from app.study.context import Study
from app.study.errors import Refused
from app.study.files import write_text
from app.study.own_ids import can_give_way
from app.study.practice.workspace import solution_path
from app.study.text import slug
from drills.core import pytorch
from drills.core.exercise import Exercise, Kind
from drills.core.verdict import Halt
from drills.making.source import File
lazy from db.models import Attempt, JournalEntry, Run

TASK = "app.study.authoring.making.task:make"
LIMIT_S = 90
LONGEST_ID = 40


@dataclass(frozen=True)
class Request:
    kind: Kind
    name: str
    source: str
    # Where the code came from, in words for the learner.
    origin: str
    function: str = ""
    examples: Sequence[str] = ()
    # Further keys of the manifest.
    about: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class MadeExercise:
    exercise: Exercise
    examples: int
    inputs: int


def make_exercise(study: Study, request: Request) -> MadeExercise:
    """The code runs only in the child process. Raises NoExample if it has none."""
    name = free_id(study, request.name)
    written = _written(study, request)
    put_folder(study, name, written.files)
    return MadeExercise(study.catalog.exercise(name), written.examples, written.inputs)


def _written(study: Study, request: Request) -> Written:
    try:
        file = File(request.source)
        function = file.choose(request.function, request.name)
    except Refused as fault:
        raise Refused(f"Cannot use {request.origin}. {fault}") from None
    if pytorch.needs_torch(file.reference(function), function) and not pytorch.is_installed():
        raise Refused(pytorch.INSTALL)
    try:
        written: Written = study.runner.run(
            TASK,
            limit=LIMIT_S,
            kind=request.kind,
            source=file.text,
            function=function,
            examples=list(request.examples),
            about=dict(request.about),
            origin=request.origin,
        )
    except Halt as halt:
        raised = halt.verdict.example and halt.verdict.example.raised
        cause = f"{halt.verdict.summary} {raised or ''}".strip()
        raise Refused(f"{function} cannot be made into a {request.kind}. {cause}") from None
    return written


def free_id(study: Study, typed: str) -> str:
    name, catalog = slug(typed), study.catalog
    if not 1 <= len(name) <= LONGEST_ID:
        raise Refused(f"Give it a name of 1 to {LONGEST_ID} letters or digits.")
    # History knows exercises and questions by id alone, and so does `verify`.
    holder = catalog.exercise_folders.get(name) or catalog.experiment_files.get(name)
    if (holder and not _gives_way(study, name, holder)) or name in catalog.questions():
        raise Refused(f"The id {name} is taken by {holder or 'a question'}. Pick another name.")
    return name


def _gives_way(study: Study, name: str, holder: Path) -> bool:
    """Built-in content that the learner has not touched takes another id. See `own_ids`."""
    if holder.is_relative_to(study.home.root) or not can_give_way(name):
        return False
    with study.reading() as store:
        used = store.count(Attempt, exercise=name) + store.count(Run, experiment=name)
        used += store.count(JournalEntry, exercise=name)
    return not used and not solution_path(study, name).exists()


def put_folder(study: Study, name: str, files: Mapping[str, str]) -> Path:
    """It is written beside the exercises, where nothing reads it, and then moved in one step."""
    folder = study.home.exercises / name.replace("-", "_")
    taken = Refused(f"{folder} already exists. Pick another name.")
    if folder.exists() or folder.is_symlink():
        raise taken
    folder.parent.mkdir(parents=True, exist_ok=True)
    partial = Path(tempfile.mkdtemp(prefix=".making-", dir=folder.parent))
    try:
        for file, text in files.items():
            write_text(partial / "new" / file, text)
        (partial / "new").rename(folder)
    except OSError as error:
        if error.errno in (errno.EEXIST, errno.ENOTEMPTY):  # another window was first
            raise taken from None
        raise OSError(error.errno, error.strerror, str(folder)) from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    study.catalog.refresh()
    return folder
