"""The parent's side: keep one spare child warm, use it once, and kill it."""

import contextlib
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

from drills.core import pytorch, system
from drills.core.errors import Refused
from drills.core.trail import read_beats, read_trail
from drills.core.verdict import Halt, Verdict, interrupted_call, out_of_time
lazy from drills.core.host import Forked, Host

TIME_LIMIT_S = 4.5
# A patient run, which only silence ends early, still ends here.
PATIENCE_S = 40
WATCH_S = 0.25
ONE_CORE = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""}
Progress = Callable[[Any], None]


class Cancelled(Exception):
    """The run was stopped on request."""


class Runner:
    """Runs tasks in fresh processes that have already imported the `warm` modules."""

    def __init__(self, warm: Sequence[str] = ()) -> None:
        self._warm = warm
        self._spare: _Child | None = None
        # What files written in PyTorch have needed so far.
        self._heavy: set[str] = set()
        # By whether it holds PyTorch.
        self._hosts: dict[bool, Host] = {}
        self._forks_all = False
        self._busy: set[_Child] = set()
        self._lock = threading.Lock()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def prepare(self, exercise: Path | None = None) -> None:
        """Start a spare, if none is waiting, so that the next run need not wait for imports.

        Given an exercise's folder, the spare uses its wait to work out that exercise's answers.
        """
        with self._lock:
            if self._spare is None and not self._closed:
                self._spare = _Child(self._warm)
            if self._spare and exercise and exercise != self._spare.rehearsed:
                self._spare.rehearsed = exercise
                self._spare.send(exercise)

    def expect_many(self, modules: Sequence[str]) -> None:
        """Where the system can, make the imports once, with these too, and fork each child."""
        self._forks_all = system.CAN_FORK
        if self._forks_all:
            self._warm = (*self._warm, *modules)

    def run(
        self,
        task: str,
        *,
        limit: float = TIME_LIMIT_S,
        patient: bool = False,
        progress: Progress | None = None,
        **arguments: Any,
    ) -> Any:
        """Return what `task`, a "module:function" name, returns for these arguments.

        Raises Halt when the learner's code cannot be loaded, hangs or kills the process,
        Refused when the task does, and Cancelled after `cancel`. If `progress` is given, the task
        gets a `progress` function whose values arrive here. If `patient`, the limit starts again
        whenever a call of the learner's code starts or shows that it is within its own limit.
        """
        child = self._take(pytorch.modules_for(arguments))
        try:
            return child.perform(task, arguments, limit, patient, progress)
        finally:
            with self._lock:
                self._busy.discard(child)
            child.discard()

    def cancel(self) -> None:
        with self._lock:
            for child in self._busy:
                child.stop("cancelled")

    def close(self) -> None:
        with self._lock:
            self._closed = True
            spare, self._spare = self._spare, None
        self.cancel()
        if spare:
            spare.discard()
        for host in self._hosts.values():
            host.close()

    def _take(self, heavy: set[str]) -> _Child:
        with self._lock:
            if self._closed:
                raise Cancelled
            is_new = not heavy <= self._heavy
            self._heavy |= heavy
            if self._forks_all or (heavy and system.CAN_FORK):
                child = _Child(self._running_host(bool(heavy), is_new))
            else:
                if is_new:  # with no fork, every spare makes the import from now on
                    self._warm = (*self._warm, *sorted(heavy))
                child = self._spare_or_new(is_new)
            self._busy.add(child)
            return child

    def _spare_or_new(self, is_outdated: bool) -> _Child:
        spare, self._spare = self._spare, None
        if spare and (is_outdated or not spare.is_alive):
            spare.discard()
            spare = None
        return spare or _Child(self._warm)

    def _running_host(self, is_heavy: bool, is_outdated: bool) -> Host:
        host = self._hosts.get(is_heavy)
        if host and (is_outdated or not host.is_alive):
            self._hosts.pop(is_heavy).close()
        if is_heavy not in self._hosts:
            modules = ["drills.core.host", *self._warm, *sorted(self._heavy) * is_heavy]
            self._hosts[is_heavy] = Host(partial(_python, modules, Path(sys.prefix)))
        return self._hosts[is_heavy]


def _python(arguments: Sequence[str], folder: Path, stdin: Any) -> subprocess.Popen[bytes]:
    # -I keeps a learner's own numpy.py from being imported.
    with system.roomy_stack():
        return subprocess.Popen(
            [sys.executable, "-I", "-X", "utf8", "-m", *arguments],
            stdin=stdin,
            stdout=subprocess.PIPE if stdin == subprocess.PIPE else subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=os.environ | ONE_CORE,
            **system.OWN_GROUP,
        )


class _Child:
    def __init__(self, origin: Sequence[str] | Host) -> None:
        """`origin` is the modules for a new process to import, or a host to fork from."""
        self.folder = Path(tempfile.mkdtemp(prefix="dailygrad-"))
        self.stopped_by = ""
        self.rehearsed: Path | None = None
        self.process: subprocess.Popen[bytes] | Forked
        if isinstance(origin, Sequence):
            self.process = _python(["drills.core.child", *origin], self.folder, subprocess.PIPE)
        else:
            self.process = origin.fork(self.folder)

    @property
    def is_alive(self) -> bool:
        return isinstance(self.process, subprocess.Popen) and self.process.poll() is None

    def perform(
        self,
        task: str,
        arguments: dict[str, Any],
        limit: float,
        patient: bool,
        progress: Progress | None,
    ) -> Any:
        if self._receive()[0] != "ready":
            if self.stopped_by:
                raise Cancelled
            raise Refused("The grader's process could not start. Reinstall dailygrad.")
        done = threading.Event()
        threading.Thread(target=self._watch, args=(done, limit, patient), daemon=True).start()
        try:
            self.send((task, arguments, progress is not None, limit))
            while (reply := self._receive())[0] == "progress" and progress:
                progress(reply[1])
        finally:
            done.set()
        kind, value = reply
        if kind == "result":
            return value
        if kind == "refused":
            raise value
        raise Halt(value if kind == "halted" else self._post_mortem())

    def send(self, message: object) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError):
            self.process.stdin.write(pickle.dumps(message))
            self.process.stdin.flush()

    def _watch(self, done: threading.Event, limit: float, patient: bool) -> None:
        """Count short waits and not the clock, which runs on while the machine is suspended."""
        step = min(WATCH_S, limit)
        silent, total, beats = 0.0, 0.0, b""
        while not done.wait(step):
            silent, total = silent + step, total + step
            if patient and beats != (beats := read_beats(self.folder)):
                silent = 0
            if silent >= limit or total >= max(limit, PATIENCE_S):
                self.stop("deadline" if silent >= limit else "patience")
                return

    def stop(self, reason: str) -> None:
        self.stopped_by = self.stopped_by or reason
        self._kill()

    def discard(self) -> None:
        self._kill()
        for pipe in (self.process.stdin, self.process.stdout):
            with contextlib.suppress(OSError):
                assert pipe
                pipe.close()
        shutil.rmtree(self.folder, ignore_errors=True)
        self.process.wait()

    def _kill(self) -> None:
        if isinstance(self.process, subprocess.Popen):
            system.kill_group(self.process.pid)
        else:
            self.process.kill()

    def _receive(self) -> tuple[str, Any]:
        assert self.process.stdout
        try:
            reply: tuple[str, Any] = pickle.load(self.process.stdout)
        except EOFError, pickle.UnpicklingError:
            return "died", None
        return reply

    def _post_mortem(self) -> Verdict:
        if self.stopped_by == "cancelled":
            raise Cancelled
        trail = read_trail(self.folder)
        if self.stopped_by == "deadline":
            return out_of_time(*trail)
        if self.stopped_by == "patience":
            summary = f"Your code is too slow to try on every group of inputs in {PATIENCE_S} s."
            return Verdict("timeout", summary, example=interrupted_call(*trail))
        self._kill()
        summary = f"Your code {system.describe_exit(self.process.wait())} before it returned."
        return Verdict("error", summary, example=interrupted_call(*trail))
