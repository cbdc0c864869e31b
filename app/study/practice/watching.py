"""Following the saves that an editor makes."""

import threading
from collections.abc import Iterator
from pathlib import Path

import watchfiles

# Editors write a save in several steps; wait this long for the last of them.
SETTLE_MS = 40
READY_MS = 200


def saves(
    folder: Path, stop: threading.Event | None = None, settle_ms: int = SETTLE_MS
) -> Iterator[set[Path]]:
    """Yield the Python files saved in `folder`. The first yield says that the watch is in place.

    The folder is watched, since a watch on a file ends at its first save by rename.
    """
    folder.mkdir(parents=True, exist_ok=True)
    batches = watchfiles.watch(
        folder,
        watch_filter=lambda _, path: path.endswith(".py"),
        step=settle_ms,
        stop_event=stop,
        recursive=False,
        rust_timeout=READY_MS,
        yield_on_timeout=True,
    )
    for index, batch in enumerate(batches):
        if batch or index == 0:
            yield {path for _, name in batch if (path := Path(name)).is_file()}
