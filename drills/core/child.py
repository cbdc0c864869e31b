"""The child process: warm up, do one task, and die."""

import contextlib
import gc
import os
import pickle
import pkgutil
import shutil
import sys
import threading
import traceback
import warnings
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import Any, BinaryIO

from drills.core import system
from drills.core.errors import BrokenContent, Refused
from drills.core.trail import TRAIL
from drills.core.verdict import Halt


def main(modules: list[str]) -> None:
    folder = Path.cwd()
    jobs, replies = _take_over_streams()

    def send(kind: str, value: Any) -> None:
        replies.write(pickle.dumps((kind, value)))
        replies.flush()

    gc.disable()
    for module in modules:
        import_module(module)
    gc.freeze()
    gc.enable()
    with contextlib.suppress(OSError):  # on a full disk, grade without naming a crashed case
        TRAIL.keep_in(folder)
    messages: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs, messages, folder), daemon=True).start()
    with contextlib.suppress(OSError):  # the parent has gone, which the listener sees too
        send("ready", None)
    while isinstance(message := messages.get(), Path):
        _rehearse(message, messages)
    task, arguments, wants_progress, limit = message
    if wants_progress:
        arguments["progress"] = lambda value: send("progress", value)
    sys.stdout = sys.stderr = TRAIL
    warnings.simplefilter("ignore")
    system.limit_resources(limit)
    send(*_perform(task, arguments))
    threading.Event().wait()  # the parent kills the whole group, the learner's children included


def _perform(task: str, arguments: dict[str, Any]) -> tuple[str, Any]:
    try:
        return "result", pkgutil.resolve_name(task)(**arguments)
    except Halt as halt:
        return "halted", halt.verdict
    except Refused as refusal:
        return "refused", refusal
    except Exception as error:
        return "refused", BrokenContent(_blame(error))


def _blame(error: Exception) -> str:
    """Point at the last line of content that the error came through."""
    frames = list(traceback.walk_tb(error.__traceback__))
    content = [pair for pair in frames if pair[0].f_globals["__name__"].startswith("content_")]
    frame, line = (content or frames)[-1]
    return f"{frame.f_code.co_filename}, line {line}: {type(error).__name__}: {error}"


def _take_over_streams() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes out of the learner's reach, so that input() and prints cannot touch them."""
    jobs, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return jobs, replies


def _listen(jobs: BinaryIO, messages: SimpleQueue[Any], folder: Path) -> None:
    """Pass on what the parent sends, and die when it does."""
    try:
        while True:
            messages.put(pickle.load(jobs))
    finally:
        _vanish(folder)


def _rehearse(exercise: Path, messages: SimpleQueue[Any]) -> None:
    """Get ready for an exercise until the task comes, which will report any fault itself."""
    with contextlib.suppress(Exception, Halt):
        for _ in pkgutil.resolve_name("drills.core.bench:rehearse")(exercise):
            if not messages.empty():
                return


def _vanish(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    system.kill_group(os.getpid())


if __name__ == "__main__":
    main(sys.argv[1:])
