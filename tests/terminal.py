"""A program in a real pseudo-terminal: keys go in, and its drawing is watched. Needs Linux."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
from contextlib import suppress
from pathlib import Path
from time import perf_counter

ESCAPES = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[A-Za-z]")
COLUMNS, LINES = 120, 40
PATIENCE_S = 40
STILL_S, LONGEST_REST_S = 0.15, 10


class Failed(Exception):
    """What was waited for did not happen."""


class Terminal:
    def __init__(self, command, env, can_hang_up=False, size=(COLUMNS, LINES)):
        self._fd, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self._drawn, self._since = b"", perf_counter()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        self.process = subprocess.Popen(
            command,
            env=env,
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if can_hang_up else None,
            **streams,
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        # A hang-up first, so that the app takes its children with it.
        self.process.send_signal(signal.SIGHUP)
        with suppress(Failed):
            self._read_for(1)
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        """Close the window."""
        if self._fd is not None:
            os.close(self._fd)
            self._fd = None

    def send(self, keys, until):
        self.press(keys)
        return self.until(until)

    def press(self, keys):
        while self._read(0):
            pass
        self._drawn, self._since = b"", perf_counter()
        os.write(self._fd, keys.encode())

    def until(self, text):
        """Return the seconds from the launch, or the last key, until `text` was drawn."""
        while text.encode() not in ESCAPES.sub(b"", self._drawn):
            if perf_counter() - self._since > PATIENCE_S:
                raise Failed(f"{text!r} was never drawn")
            self._read(0.05)
        return perf_counter() - self._since

    def rest(self):
        """Wait until the program and its children have stopped working."""
        deadline = perf_counter() + LONGEST_REST_S
        while self.cpu_over(STILL_S) and perf_counter() < deadline:
            pass

    def cpu_over(self, seconds):
        """Return the CPU seconds that the program and its children use in the coming `seconds`."""

        def ticks():
            return sum(int(stat[11]) + int(stat[12]) for stat in self._family())

        before = ticks()
        self._read_for(seconds)
        return abs(ticks() - before) / os.sysconf("SC_CLK_TCK")

    def memory(self):
        """Return the resident MiB of the program, then of each of its children."""
        return [int(stat[21]) * os.sysconf("SC_PAGE_SIZE") / 2**20 for stat in self._family()]

    def _family(self):
        """The fields of /proc/PID/stat that follow the name."""
        own = Path("/proc", str(self.process.pid))
        family = [own]
        for children in own.glob("task/*/children"):
            with suppress(OSError):
                family += [Path("/proc", pid) for pid in children.read_text().split()]
        for process in family:
            with suppress(OSError):
                yield (process / "stat").read_text().rpartition(")")[2].split()

    def _read_for(self, seconds):
        deadline = perf_counter() + seconds
        while (left := deadline - perf_counter()) > 0:
            self._read(left)

    def _read(self, timeout):
        if self._fd is None:
            raise Failed("the terminal is closed")
        if not select.select([self._fd], [], [], timeout)[0]:
            return False
        try:
            self._drawn += os.read(self._fd, 1 << 16)
        except OSError:
            last = ESCAPES.sub(b"", self._drawn).decode(errors="replace").strip()[-200:]
            raise Failed(f"the program ended: {last}") from None
        return True
