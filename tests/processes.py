"""Watching real processes, and driving the real TUI in a pseudo-terminal."""

import contextlib
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

from tests.conftest import COMMAND

ESCAPES = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[A-Za-z]")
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


class Terminal:
    def __init__(self, **environment):
        self.fd, inner = pty.openpty()
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            [COMMAND],
            stdin=inner,
            stdout=inner,
            stderr=inner,
            env=os.environ | {"TERM": "xterm-256color"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(inner)
        self.drawn = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.close()

    def send(self, keys, until=None):
        self.drawn = b""
        os.write(self.fd, keys.encode())
        if until:
            self.wait_for(until)

    def wait_for(self, text):
        def is_drawn():
            while select.select([self.fd], [], [], 0)[0]:
                self.drawn += os.read(self.fd, 1 << 16)
            return text.encode() in ESCAPES.sub(b"", self.drawn)

        eventually(is_drawn)

    def close(self):
        if self.fd is not None:
            os.close(self.fd)
            self.fd = None
