"""Merging another computer's files with these. The newer is current, and the older is kept."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path, PurePosixPath

from app.study.context import Study
from app.study.transfer import own_files
from app.study.transfer.own_files import DISPLACED, OwnFile
from db.models import Draft
from db.store import Store

STAGING = ".importing"


@dataclass
class FileMerge:
    """Decides what to write. Drafts go into the transaction at once; files wait for its end."""

    study: Study
    store: Store
    # Displaced copies come before the files that displace them.
    writes: dict[str, OwnFile] = field(default_factory=dict)
    drafts: int = 0

    def add(self, theirs: OwnFile) -> None:
        home = self.study.home
        path, exercise = home.root / theirs.path, own_files.solved_in(home, theirs.path)
        if not has_room(home.root, theirs.path):
            self._displace(theirs)
        elif not path.exists():
            # A solve from blank that was finished here since must not come back half done.
            finished = exercise and path.parent != home.workspace and self._is_draft(theirs)
            if not finished:
                self.writes[theirs.path] = theirs
        elif (ours := own_files.load(self.study, theirs.path)).data != theirs.data:
            older, newer = sorted((ours, theirs), key=_precedence)
            if not older.untouched:
                self._keep(older, "before an import" if older is ours else "from another computer")
            if newer is theirs and not theirs.untouched:
                self.writes[theirs.path] = theirs

    def _keep(self, older: OwnFile, why: str) -> None:
        exercise = own_files.solved_in(self.study.home, older.path)
        if not exercise or (source := _source(older)) is None:
            self._displace(older)
        elif not self._is_draft(older):
            name = sha256(f"{exercise}\n{source}".encode()).hexdigest()[:32]
            self.store.add(Draft(id=name, exercise=exercise, why=why, source=source))
            self.drafts += 1

    def _is_draft(self, file: OwnFile) -> bool:
        exercise = own_files.solved_in(self.study.home, file.path)
        return bool(self.store.count(Draft, exercise=exercise, source=_source(file) or ""))

    def _displace(self, file: OwnFile) -> None:
        mark = sha256(file.data).hexdigest()[:8]
        kept = str(PurePosixPath(DISPLACED, mark, file.path))
        if not (self.study.home.root / kept).exists():
            self.writes[kept] = replace(file, path=kept)


def has_room(root: Path, relative: str) -> bool:
    """Not where a folder is in the way, nor through a link that leads somewhere else."""
    path, top = root / relative, root / PurePosixPath(relative).parts[0]
    blocked = path.is_dir() or any(parent.is_file() for parent in path.parents)
    return not blocked and path.resolve().is_relative_to(top.resolve())


@contextmanager
def staging(study: Study) -> Iterator[Path]:
    """A folder in which files are written first, so that a full disk stops an import in time."""
    folder = study.home.root / STAGING
    shutil.rmtree(folder, ignore_errors=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def stage(file: OwnFile, folder: Path) -> None:
    path = folder / file.path
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as opened:
        opened.write(file.data)
        opened.flush()
        os.fsync(opened.fileno())
    os.utime(path, ns=(file.modified_ns, file.modified_ns))


def install(file: OwnFile, folder: Path, root: Path) -> None:
    target = (root / file.path).resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(folder / file.path, target)


def _precedence(file: OwnFile) -> tuple[bool, int, bytes]:
    """Real work beats a starter, and both computers settle a tie the same way."""
    return not file.untouched, file.modified_ns, file.data


def _source(file: OwnFile) -> str | None:
    try:
        return file.data.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        return None
