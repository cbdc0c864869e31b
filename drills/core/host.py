"""A process that makes a slow import once, and then forks a fresh child for each task.

The host never runs a task itself, so nothing passes from one task to the next. Linux only.
"""

import contextlib
import gc
import os
import select
import signal
import socket
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from drills.core import child, system

LONGEST_PATH = 4096
LOST = -signal.SIGTERM


class Host:
    def __init__(self, start: Callable[[socket.socket], subprocess.Popen[bytes]]) -> None:
        """`start` runs this module with the given socket as its standard input."""
        self._requests, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = start(theirs)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def fork(self, folder: Path) -> Forked:
        """Return at once. The child says when it is ready, as any other does."""
        (jobs, to_jobs), (from_replies, replies) = os.pipe(), os.pipe()
        control, theirs = socket.socketpair()
        with theirs, contextlib.suppress(OSError):  # a dead host shows as a child that never starts
            socket.send_fds(self._requests, [bytes(folder)], [jobs, replies, theirs.fileno()])
        os.close(jobs)
        os.close(replies)
        return Forked(to_jobs, from_replies, control)

    def close(self) -> None:
        self._requests.close()
        self._process.kill()
        self._process.wait()


class Forked:
    """Stands in for a Popen. The child's minder ends it on request, and says how it ended."""

    def __init__(self, jobs: int, replies: int, control: socket.socket) -> None:
        self.stdin, self.stdout = os.fdopen(jobs, "wb"), os.fdopen(replies, "rb")
        self._control = control
        self._status: int | None = None

    def kill(self) -> None:
        with contextlib.suppress(OSError):
            self._control.shutdown(socket.SHUT_WR)

    def wait(self) -> int:
        if self._status is None:
            self._status = LOST
            with self._control, contextlib.suppress(OSError, ValueError):
                self._status = int(self._control.recv(16))
        return self._status


def main(modules: list[str]) -> None:
    requests = socket.socket(fileno=os.dup(0))
    gc.disable()
    for module in modules:
        import_module(module)
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        folder, fds, _, _ = socket.recv_fds(requests, LONGEST_PATH, 3)
        if not folder:
            os._exit(0)
        if os.fork() == 0:
            try:
                requests.close()
                _mind(folder, *fds)
            finally:
                os._exit(0)
        for fd in fds:
            os.close(fd)


def _mind(folder: bytes, jobs: int, replies: int, control: int) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    if (pid := os.fork()) == 0:
        os.setpgid(0, 0)
        os.dup2(jobs, 0)
        os.dup2(replies, 1)
        for fd in (jobs, replies, control):
            os.close(fd)
        os.chdir(folder)
        child.main([])
        return
    with contextlib.suppress(OSError):  # both set it, so that neither can come too late
        os.setpgid(pid, pid)
    os.close(jobs)
    os.close(replies)
    select.select([control], [], [])
    system.kill_group(pid)
    os.write(control, str(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])).encode())


if __name__ == "__main__":
    main(sys.argv[1:])
