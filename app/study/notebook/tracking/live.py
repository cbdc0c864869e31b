"""Runs in progress. Each writes its output to a file, and holds a lock for as long as it lives.

Any window can draw the curves from that file. A file whose lock is free was left by a tracker that
was killed, and whoever next opens the notebook stores it.
"""

import json
import threading
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from uuid import uuid4

lazy from filelock import FileLock, Timeout

from app.study.context import Study
from app.study.errors import EXPECTED, explain
from app.study.notebook import runs
from app.study.notebook.runs import Recording
from app.study.text import printable
from drills.core.errors import Refused
from drills.core.text import MIB, size_in_words
from drills.experiments.table import Table
lazy from app.study.notebook import importing
lazy from app.study.notebook.logs.lines import TERMINAL_CODES
lazy from db.models import Run

LARGEST_OUTPUT = 128 * MIB
LAST_LINES = 5
NO_TABLE = Table("step", (), ())
HEADING = ("title", "hypothesis", "settings", "command")


class LiveRun:
    """If the disk fills, the output is still held in memory, and stored at the end if it can be."""

    def __init__(self, study: Study, recording: Recording) -> None:
        self._study = study
        self.recording = replace(recording, key=uuid4().hex, day=study.today)
        self._path = _folder(study) / f"{self.recording.key}.running"
        self._output = bytearray()
        self._guard = threading.Lock()
        self._lock = _lock(self._path)
        self._file = None
        heading = {name: getattr(recording, name) for name in HEADING} | {"day": str(study.today)}
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            self._file = self._path.open("wb", buffering=0)
        self._write(json.dumps(heading).encode() + b"\n")

    def keep(self, lines: bytes) -> None:
        with self._guard:
            if len(self._output) <= LARGEST_OUTPUT:
                self._output += lines
                self._write(lines)

    def announce(self) -> None:
        """List it in the notebook. If that fails, `finish` tries again and says why."""
        with suppress(*EXPECTED):
            _ensure_listed(self._study, self.recording)
        # Loads the readers while the command runs, so that its end is not kept waiting.
        _with_output(self.recording, b"step 0 loss 0\n")

    def finish(self, exit_status: int) -> Recording:
        with self._guard:
            self._close()
            output = bytes(self._output)
        ended = _with_output(replace(self.recording, exit_status=exit_status), output)
        if len(output) > LARGEST_OUTPUT:
            self._study.notice(f"Only the first {size_in_words(LARGEST_OUTPUT)} were recorded.")
        try:
            ended = _store(self._study, ended)
        except EXPECTED as error:
            with suppress(OSError):
                self._path.with_suffix(".status").write_text(str(exit_status))
            kept = f" Its output is in {self._path}, and joins the notebook when it next opens."
            self._study.notice(
                f"The run is not stored. {explain(error)}{kept * self._path.exists()}"
            )
            self._lock.release()
            return replace(ended, key="")
        self.discard()
        return ended

    def discard(self) -> None:
        self._close()
        _remove(self._path, self._lock)

    def _write(self, data: bytes) -> None:
        try:
            while data and self._file:
                data = data[self._file.write(data) :]
        except OSError:
            self._close()

    def _close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()


def running(study: Study) -> dict[str, int]:
    """The keys of the runs in progress, each with how much it has printed."""
    sizes = {}
    for path in _folder(study).glob("*.running"):
        with suppress(OSError):  # it has just ended
            sizes[path.stem] = path.stat().st_size
    return sizes


def so_far(study: Study, recording: Recording) -> Recording:
    """A run in progress with what it has printed; any other as it is."""
    if not recording.command or recording.exit_status is not None:
        return recording
    try:
        _, output = _read(_folder(study) / f"{recording.key}.running")
    except OSError:
        return recording
    shown = _with_output(recording, output)
    # Saving its words must not store this table, which is only a glimpse.
    return replace(shown, loaded=replace(shown, loaded=None))


def recover(study: Study) -> None:
    """Store the runs whose tracker has died."""
    for key in running(study):
        path = _folder(study) / f"{key}.running"
        lock = _lock(path)
        try:
            lock.acquire(blocking=False)
        except Timeout, OSError:
            continue
        try:
            if left := _left_in(path):
                _store(study, left)
            _remove(path, lock)
        except EXPECTED as error:
            study.notice(f"The run in {path} is not stored yet. {explain(error)}")
        finally:
            lock.release()


def _left_in(path: Path) -> Recording | None:
    try:
        heading, output = _read(path)
        said = json.loads(heading)
    except FileNotFoundError, ValueError:
        return None  # another window stored it, or it died before its first line
    words = {name: said[name] for name in HEADING}
    left = Recording(key=path.stem, day=date.fromisoformat(said["day"]), table=NO_TABLE, **words)
    with suppress(OSError, ValueError):  # only a run that ended, but was not stored, has one
        left = replace(left, exit_status=int(path.with_suffix(".status").read_text()))
    return _with_output(left, output)


def _folder(study: Study) -> Path:
    return study.home.root / "tracking"


def _lock(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), thread_local=False)


def _remove(path: Path, lock: FileLock) -> None:
    with suppress(OSError):
        path.unlink(missing_ok=True)
        path.with_suffix(".status").unlink(missing_ok=True)
    lock.release()
    with suppress(OSError):
        path.with_suffix(".lock").unlink(missing_ok=True)


def _read(path: Path) -> tuple[bytes, bytes]:
    """A last line with no end may stop in the middle of a number, so it is left out."""
    heading, _, output = path.read_bytes().partition(b"\n")
    return heading, output[: max(output.rfind(b"\n"), output.rfind(b"\r")) + 1]


def _with_output(recording: Recording, output: bytes) -> Recording:
    text = output.decode(errors="replace").replace("\r\n", "\n")
    table, remark = NO_TABLE, ""
    try:
        table = importing.read_text(text, "", is_output=True)[0].recording.table
    except importing.NoNumbers:
        remark = "It printed no series of numbers." * bool(text.strip())
    except Refused as refusal:
        remark = str(refusal)
    if text.strip() and (remark or recording.exit_status):
        lines = TERMINAL_CODES.sub("", text[-4000:]).split("\n")
        last = [line.rpartition("\r")[2][:200] for line in lines if line.strip()][-LAST_LINES:]
        remark = printable("\n".join([f"{remark} Its last lines:".strip(), *last]))
    return runs.with_table(recording, replace(table, summary=remark))


def _ensure_listed(study: Study, recording: Recording) -> None:
    with study.writing() as store:
        if not store.first(Run, key=recording.key, current=None):
            runs.add(store, replace(recording, table=NO_TABLE, outcomes={}, exit_status=None))


def _store(study: Study, ended: Recording) -> Recording:
    """Words typed meanwhile stay, and a run that was deleted meanwhile stays deleted."""
    _ensure_listed(study, ended)
    for listed in runs.recordings(study, key=ended.key):
        if listed.exit_status is not None:
            return listed
        changed = replace(listed, table=ended.table, outcomes=ended.outcomes)
        return runs.save(study, replace(changed, exit_status=ended.exit_status))
    return replace(ended, key="")
