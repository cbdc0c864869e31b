"""Every call that differs between Linux, macOS and Windows."""

import contextlib
import os
import signal
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any
lazy import resource
lazy import shlex
lazy import subprocess

MEMORY_LIMIT = 1024**3
# Ends a child that is stuck inside C code after its parent was killed outright.
CPU_LIMIT_S = 60

if sys.platform == "win32":
    DEFAULT_EDITOR = "notepad"
    OWN_GROUP: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    HANG_UPS: tuple[signal.Signals, ...] = ()

    def kill_group(pid: int) -> None:
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)

    def limit_resources() -> None:
        """Windows has no resource limits; the parent's deadline still applies."""

    def on_alarm(handler: Callable[[int, FrameType | None], None]) -> None:
        """Windows has no alarm; the parent's deadline ends a hang instead."""

    def set_alarm(seconds: float) -> None:
        """See `on_alarm`."""

    def split_command(command: str) -> list[str]:
        return [word.strip('"') for word in shlex.split(command, posix=False)]

else:
    DEFAULT_EDITOR = "vi"
    OWN_GROUP: dict[str, Any] = {"start_new_session": True}
    HANG_UPS: tuple[signal.Signals, ...] = (signal.SIGHUP, signal.SIGTERM)

    def kill_group(pid: int) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)

    def limit_resources() -> None:
        limits = {
            resource.RLIMIT_AS: MEMORY_LIMIT,
            resource.RLIMIT_CPU: CPU_LIMIT_S,
            resource.RLIMIT_CORE: 0,
        }
        for kind, limit in limits.items():
            with contextlib.suppress(ValueError, OSError):  # macOS refuses a memory limit
                resource.setrlimit(kind, (limit, limit))

    def on_alarm(handler: Callable[[int, FrameType | None], None]) -> None:
        signal.signal(signal.SIGALRM, handler)

    def set_alarm(seconds: float) -> None:
        """Ring after `seconds`; 0 cancels."""
        signal.setitimer(signal.ITIMER_REAL, seconds)

    def split_command(command: str) -> list[str]:
        return shlex.split(command)


def describe_exit(code: int) -> str:
    """Say how a process ended, from its return code."""
    if code >= 0:
        return f"ended the process (exit status {code})"
    return f"crashed the process ({signal.strsignal(-code) or f'signal {-code}'})"
