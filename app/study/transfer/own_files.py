"""The learner's files as an export or a backup holds them: solutions, own content and settings."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, Self
lazy import base64

from app.study.context import Study
from app.study.home import Home
from drills.core.errors import Refused
from drills.core.exercise import content_id
from drills.core.text import MIB, size_in_words

# Where an import keeps the older side of a file that two computers both changed.
DISPLACED = "displaced"
LARGEST_FILE = 16 * MIB
LATEST_TIME_NS = 2**62


@dataclass(frozen=True)
class OwnFile:
    # Relative to the home, with forward slashes.
    path: str
    data: bytes
    modified_ns: int
    # A solution that is still blank, or still its starter.
    untouched: bool = False

    def to_json(self) -> dict[str, Any]:
        record = {"path": self.path, "modified_ns": self.modified_ns, "untouched": self.untouched}
        try:
            return record | {"text": self.data.decode()}
        except UnicodeDecodeError:
            return record | {"base64": base64.b64encode(self.data).decode()}

    @classmethod
    def from_json(cls, record: Any) -> Self:
        match record:
            case {"path": str(path), "modified_ns": int(modified), "untouched": bool(untouched)}:
                if not _is_own(path):
                    raise ValueError(f'the file "{path}" lies outside your own folders')
                if abs(modified) < LATEST_TIME_NS:
                    return cls(path, _contents(record), modified, untouched)
        raise ValueError("one of its files lacks a sound path or time")


def listing(home: Home) -> dict[str, os.stat_result]:
    """Each of the learner's files, by its path within the home."""
    found = {}
    for top in tops(home):
        for path in _walk(top):
            with suppress(FileNotFoundError):
                found[path.relative_to(home.root).as_posix()] = path.stat()
    return found


def small_enough(study: Study) -> Iterator[str]:
    for relative, found in listing(study.home).items():
        if found.st_size <= LARGEST_FILE:
            yield relative
        else:
            path = study.home.root / relative
            study.notice(f"{path} is left out: it is over {size_in_words(LARGEST_FILE)}.")


def collect(study: Study, skip: Path) -> Iterator[OwnFile]:
    for relative in small_enough(study):
        if (study.home.root / relative).resolve() != skip.resolve():
            yield load(study, relative)


def load(study: Study, relative: str, home: Home | None = None) -> OwnFile:
    path = (home or study.home).root / relative
    data, exercise = path.read_bytes(), solved_in(study.home, relative)
    untouched = bool(exercise) and data.split() in ([], _starter(study, exercise).encode().split())
    return OwnFile(relative, data, path.stat().st_mtime_ns, untouched)


def solved_in(home: Home, relative: str) -> str:
    """Return the exercise that this file is a solution of, if it is one."""
    path = home.root / relative
    in_workspace = path.parent in (home.workspace, home.workspace / "review")
    return content_id(path) if in_workspace and path.suffix == ".py" else ""


def tops(home: Home) -> list[Path]:
    folders = [home.workspace, home.plans, home.exercises, home.experiments, home.questions]
    return [*folders, home.root / DISPLACED, home.settings]


def _starter(study: Study, name: str) -> str:
    exercise = study.catalog.find_exercise(name)
    try:
        return exercise.starter if exercise else ""
    except Refused:
        return ""


def _walk(top: Path) -> Iterator[Path]:
    """Leave out what tools put there: hidden files, bytecode and virtual environments."""
    if top.is_file():
        yield top
    seen = set()
    for folder, folders, names in os.walk(top, followlinks=True):
        if (real := Path(folder).resolve()) in seen or "pyvenv.cfg" in names:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        paths = (Path(folder, name) for name in sorted(names) if not _is_hidden(name))
        yield from filter(Path.is_file, paths)


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__pycache__"


def _is_own(relative: str) -> bool:
    """Judge by the rules of Windows too, where a backslash also parts folders."""
    home, parts = Home(Path()), PurePosixPath(relative).parts
    if "\0" in relative or any(part.startswith(".") for part in PureWindowsPath(relative).parts):
        return False
    if parts[:1] == (home.settings.name,):
        return len(parts) == 1
    return len(parts) > 1 and Path(parts[0]) in tops(home)


def _contents(record: dict[str, Any]) -> bytes:
    try:
        record["path"].encode()
        if "text" in record:
            return str.encode(record["text"])
        return base64.b64decode(record["base64"], validate=True)
    except KeyError, TypeError, ValueError:
        raise ValueError(f"the contents of {record['path']!r} are damaged") from None
