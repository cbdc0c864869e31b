"""Every call that differs between Linux, macOS and Windows."""

import _thread
import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FrameType
from typing import Any
lazy import resource
lazy import shlex
lazy import subprocess

MEMORY_LIMIT = 1024**3
# Recursion through @cache uses the C stack, whose usual 8 MiB end before 10,000 calls.
STACK_SIZE = 48 * 1024**2
# Ends a child that is stuck inside C code after its parent was killed outright. It is
# added to the task's own limit.
CPU_LIMIT_S = 60
# Elsewhere there is no fork, or it is unsafe once the numerical libraries have loaded.
CAN_FORK = sys.platform == "linux"


class Ticker:
    """An alarm for a system that has none: a thread that interrupts the main one."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._wanted = threading.Event()
        self._thread = threading.Thread(target=self._tick, daemon=True)

    def start(self) -> None:
        if not self._thread.is_alive():
            self._thread.start()

    def set(self, seconds: float) -> None:
        self._seconds = seconds
        (self._wanted.set if seconds else self._wanted.clear)()

    def _tick(self) -> None:
        while self._wanted.wait():
            time.sleep(self._seconds)
            if self._wanted.is_set():
                _thread.interrupt_main()


if sys.platform == "win32":
    TICKER = Ticker()
    DEFAULT_EDITOR = "notepad"
    OWN_GROUP: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    HANG_UPS: tuple[signal.Signals, ...] = ()

    def kill_group(pid: int) -> None:
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)

    @contextlib.contextmanager
    def roomy_stack() -> Iterator[None]:
        """On Windows, a program's file fixes the size of its stack."""
        yield

    def limit_resources(seconds: float = 0) -> None:
        """Windows has no resource limits; the parent's deadline still applies."""

    def on_alarm(handler: Callable[[int, FrameType | None], None]) -> None:
        signal.signal(signal.SIGINT, handler)
        TICKER.start()

    def set_alarm(seconds: float) -> None:
        TICKER.set(seconds)

    def split_command(command: str) -> list[str]:
        return [word.strip('"') for word in shlex.split(command, posix=False)]

else:
    DEFAULT_EDITOR = "vi"
    OWN_GROUP: dict[str, Any] = {"start_new_session": True}
    HANG_UPS: tuple[signal.Signals, ...] = (signal.SIGHUP, signal.SIGTERM)

    def kill_group(pid: int) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)

    _starting = threading.Lock()

    @contextlib.contextmanager
    def roomy_stack() -> Iterator[None]:
        """For processes that are started meanwhile: Python reads the size once, as it starts."""
        with _starting:
            usual = resource.getrlimit(resource.RLIMIT_STACK)
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_STACK, (STACK_SIZE, usual[1]))
            try:
                yield
            finally:
                with contextlib.suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_STACK, usual)

    def limit_resources(seconds: float = 0) -> None:
        limits = {
            resource.RLIMIT_AS: MEMORY_LIMIT + _reserved_by_torch(),
            resource.RLIMIT_CPU: int(min(CPU_LIMIT_S + seconds, 2**31)),
            resource.RLIMIT_CORE: 0,
        }
        for kind, limit in limits.items():
            with contextlib.suppress(ValueError, OSError):  # macOS refuses a memory limit
                resource.setrlimit(kind, (limit, limit))

    def on_alarm(handler: Callable[[int, FrameType | None], None]) -> None:
        signal.signal(signal.SIGALRM, handler)

    def set_alarm(seconds: float) -> None:
        """Ring every `seconds`; 0 cancels."""
        signal.setitimer(signal.ITIMER_REAL, seconds, seconds)

    def split_command(command: str) -> list[str]:
        return shlex.split(command)


def _reserved_by_torch() -> int:
    """Importing it takes gigabytes of address space, nearly all of it never used."""
    if "torch" not in sys.modules or sys.platform != "linux":
        return 0
    return int(Path("/proc/self/statm").read_text().split()[0]) * os.sysconf("SC_PAGE_SIZE")


def describe_exit(code: int) -> str:
    """Say how a process ended, from its return code."""
    if code >= 0:
        return f"ended the process (exit status {code})"
    return f"crashed the process ({signal.strsignal(-code) or f'signal {-code}'})"
