"""Running a command whose output reaches both the learner and us."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any
lazy import termios
lazy import tty

from drills.core.errors import Refused

CHUNK = 65536
# A trickle of output is left to gather, since waking us for each line would slow the command.
TRICKLE, GATHER_S = 1024, 0.01
# How long to listen to what the command left running in the background, once it has ended.
LINGER_S = 0.5
STOPPING = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]


class CannotStart(Refused):
    def __init__(self, command: str, error: OSError) -> None:
        missing = isinstance(error, FileNotFoundError)
        why = "there is no such command" if missing else (error.strerror or "").lower()
        advice = " Put `python` before a script." * command.endswith(".py")
        super().__init__(f'Cannot run "{command}": {why}.{advice}')
        # As a shell reports them.
        self.status = 127 if missing else 126


@dataclass(frozen=True)
class Ending:
    # As a shell gives it: 128 plus the number of a signal that killed the command.
    status: int
    was_stopped: bool


class Capture:
    """Starts the command at once. Whole lines of its output go to `keep`, from other threads."""

    def __init__(
        self,
        command: Sequence[str],
        variables: Mapping[str, str],
        keep: Callable[[bytes], None],
        *,
        only_stderr: bool = False,
    ) -> None:
        # One channel for two streams that end in one place keeps their lines in order.
        together = only_stderr or os.path.sameopenfile(1, 2)
        self._channels = [_Channel(target, keep) for target in ((2,) if together else (1, 2))]
        self._was_stopped = False
        try:
            self._process = subprocess.Popen(
                command,
                stdout=self._channels[0].inlet,
                stderr=self._channels[-1].inlet,
                # Python holds back its output from a pipe, where a kill would lose it.
                env={"PYTHONUNBUFFERED": "1", **os.environ, **variables},
            )
        except OSError as error:
            raise CannotStart(command[0], error) from None
        finally:
            for channel in self._channels:
                os.close(channel.inlet)
                channel.start()

    @contextmanager
    def passing_signals(self) -> Iterator[None]:
        """While this lasts, a request to stop is for the command, and we outlive it."""
        handlers: dict[int, Any] = dict.fromkeys(STOPPING, self._pass_on)
        if hasattr(signal, "SIGWINCH"):
            handlers[signal.SIGWINCH] = self._resize
        wanted = (n for n in handlers if signal.getsignal(n) != signal.SIG_IGN)  # as under nohup
        before = {number: signal.signal(number, handlers[number]) for number in wanted}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def wait(self) -> Ending:
        status = self._process.wait()
        for channel in self._channels:
            channel.drain()
        return Ending(status if status >= 0 else 128 - status, self._was_stopped)

    def _resize(self, *_: object) -> None:
        for channel in self._channels:
            channel.fit()

    def _pass_on(self, number: int, _: object) -> None:
        self._was_stopped = True
        if number != signal.SIGINT:
            self._process.send_signal(number)
        elif not _hears_the_keyboard():
            # It may have been sent to the command as well, which then has time to end by itself.
            timer = threading.Timer(1, self._process.send_signal, [number])
            timer.daemon = True
            timer.start()


class _Channel(threading.Thread):
    """A terminal where the output is bound for one, so that bars and colours are as they were."""

    def __init__(self, target: int, keep: Callable[[bytes], None]) -> None:
        super().__init__(daemon=True)
        self._target, self._keep = target, keep
        self._is_terminal = sys.platform != "win32" and os.isatty(target)
        self._outlet, self.inlet = os.openpty() if self._is_terminal else os.pipe()
        self._unfinished = b""
        self._seconds_writing = 0.0
        self._is_writing = False
        if self._is_terminal:
            tty.setraw(self.inlet)
            self.fit()

    def fit(self) -> None:
        if self._is_terminal:
            with suppress(termios.error):
                termios.tcsetwinsize(self._outlet, termios.tcgetwinsize(self._target))

    def run(self) -> None:
        with suppress(OSError):  # a terminal reports its closing as an error
            while chunk := os.read(self._outlet, CHUNK):
                end = max(chunk.rfind(b"\n"), chunk.rfind(b"\r")) + 1
                if end or len(self._unfinished) > CHUNK:
                    self._keep(self._unfinished + chunk[:end])
                    self._unfinished = b""
                self._unfinished += chunk[end:]
                self._show(chunk)
                if len(chunk) < TRICKLE:
                    time.sleep(GATHER_S)
        self._keep_unfinished()
        os.close(self._outlet)

    def drain(self) -> None:
        """Wait for a slow reader such as a pager, but not for a process that was left behind."""
        deadline = time.monotonic() + LINGER_S - self._seconds_writing
        while self.is_alive() and (
            self._is_writing or time.monotonic() < deadline + self._seconds_writing
        ):
            self.join(0.02)
        self._keep_unfinished()

    def _keep_unfinished(self) -> None:
        rest, self._unfinished = self._unfinished, b""
        if rest:
            self._keep(rest + b"\n")

    def _show(self, chunk: bytes) -> None:
        self._is_writing, started = True, time.monotonic()
        with suppress(OSError):  # the reader has left, and the run goes on
            while chunk:
                chunk = chunk[os.write(self._target, chunk) :]
        self._seconds_writing += time.monotonic() - started
        self._is_writing = False


def _hears_the_keyboard() -> bool:
    """Whether Ctrl+C reaches the command from the terminal, as it does us."""
    if sys.platform == "win32":
        return True
    for stream in (0, 1, 2):
        with suppress(OSError):
            return os.tcgetpgrp(stream) == os.getpgrp()
    return False
