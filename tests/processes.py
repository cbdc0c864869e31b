"""Watching real processes."""

import contextlib
import os
import time
from pathlib import Path

PATIENCE_S = 30


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return result


def processes_of(home):
    """Return the live processes, but for this one, that were started with this home."""
    wanted = os.fsencode(f"DAILYGRAD_HOME={home}\0")
    found = []
    for environment in Path("/proc").glob("[0-9]*/environ"):
        with contextlib.suppress(OSError):
            if wanted in environment.read_bytes():
                found.append(int(environment.parent.name))
    return [pid for pid in found if pid != os.getpid()]
