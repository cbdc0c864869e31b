"""Recognising a day that two computers both have, under different file names."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

from app.study.context import Study
from app.study.errors import Refused
from app.study.plan.day_files import lesson_files
from app.study.plan.days import split_front_matter
from app.study.transfer.own_files import OwnFile


def renamed_as_here(study: Study, theirs: Sequence[OwnFile]) -> Iterator[OwnFile]:
    """A day with the same id as one here, or the same text, takes this one's file name."""
    home, their_paths = study.home, {file.path for file in theirs}
    only_here = {}
    for plan in home.plans.glob("*"):
        for path in (plan / name for name in lesson_files(plan)):
            relative = path.relative_to(home.root).as_posix()
            if relative not in their_paths and path.is_file():
                only_here[_identity(relative, path.read_bytes())] = relative
    for file in theirs:
        if only_here and not (home.root / file.path).exists():
            yield replace(file, path=only_here.pop(_identity(file.path, file.data), file.path))
        else:
            yield file


def _identity(relative: str, data: bytes) -> tuple[PurePosixPath, str | bytes]:
    given = None
    with suppress(Refused):
        given = split_front_matter(data.decode("utf-8-sig", "replace"))[0].get("id")
    return PurePosixPath(relative).parent, str(given) if given else data
