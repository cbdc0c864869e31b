"""Following the saves that an editor makes."""

import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import watchfiles

from app.study.practice.grading import LARGEST_SOLUTION

# Editors write a save in several steps; wait this long for the last of them.
SETTLE_MS = 40
READY_MS = 200


def saves(
    folder: Path,
    stop: threading.Event | None = None,
    settle_ms: int = SETTLE_MS,
    *,
    when_idle: bool = False,
) -> Iterator[set[Path]]:
    """Yield the Python files saved in `folder`. The first yield says that the watch is in place.

    With `when_idle`, an empty set also comes whenever nothing has been saved for a moment.
    """
    folder.mkdir(parents=True, exist_ok=True)
    known = {path: _contents(path) for path in folder.glob("*.py")}
    for index, (touched, maybe_touched) in enumerate(_wakings(folder, stop, settle_ms)):
        now = {path: _contents(path) for path in touched | maybe_touched if path.is_file()}
        # Saving one file unchanged asks for a verdict. A folder that was copied back does not.
        saved = {path for path in now if now[path] != known.get(path) or touched == {path}}
        known |= now
        if saved or when_idle or index == 0:
            yield saved


def _wakings(
    folder: Path, stop: threading.Event | None, settle_ms: int
) -> Iterator[tuple[set[Path], set[Path]]]:
    """Yield the files that changed, and those that may have while nothing was watching.

    The folder is watched, since a watch on a file ends at its first save by rename. A watch on a
    folder ends when that is replaced, so it starts again whenever the folder itself changes.
    """
    stop = stop or threading.Event()
    while not stop.is_set():
        if (watched := _identity(folder)) is None:
            stop.wait(READY_MS / 1000)
            continue
        batches = watchfiles.watch(
            folder,
            watch_filter=lambda _, path: path.endswith(".py"),
            step=settle_ms,
            stop_event=stop,
            recursive=False,
            rust_timeout=READY_MS,
            yield_on_timeout=True,
        )
        with suppress(FileNotFoundError), closing(batches):
            for index, batch in enumerate(batches):
                touched = {folder / Path(name).name for _, name in batch}
                yield touched, set() if index else set(folder.glob("*.py"))
                if _identity(folder) != watched:
                    break


def _identity(folder: Path) -> tuple[int, int] | None:
    """A new folder may get the old one's inode, so the time of its last change counts too."""
    with suppress(OSError):
        status = folder.stat()
        return status.st_ino, status.st_ctime_ns
    return None


def _contents(path: Path) -> tuple[int, int] | None:
    """Enough of a large file to tell that it changed."""
    with suppress(OSError), path.open("rb") as file:
        return path.stat().st_size, hash(file.read(LARGEST_SOLUTION))
    return None
