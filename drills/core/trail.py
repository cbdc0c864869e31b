"""The call in progress and what it printed, kept in a file that outlives a dead child."""

import io
import mmap
from pathlib import Path

FILE_NAME = ".trail"
CALL_BYTES = 2048
PRINT_BYTES = 2048
# The last bytes count signs of life, for the parent to watch.
BEAT_BYTES = 4
CUT_OFF = "\n… (more output left out)"


class Trail(io.TextIOBase):
    """Stands in for the learner's standard output, and keeps only the start of each call's."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, CALL_BYTES + PRINT_BYTES + 1 + BEAT_BYTES)
        self._used = self._beats = 0

    def keep_in(self, folder: Path) -> None:
        with (folder / FILE_NAME).open("w+b") as file:
            file.write(bytes(len(self._memory)))
            file.flush()
            self._memory = mmap.mmap(file.fileno(), 0)

    def begin(self, label: str, call: str) -> None:
        self.beat()
        text = f"{label}\n{call[:CALL_BYTES]}".encode(errors="replace")[: CALL_BYTES - 1] + b"\0"
        self._memory[: len(text)] = text
        self._memory[CALL_BYTES] = self._used = 0

    def beat(self) -> None:
        self._beats += 1
        self._memory[-BEAT_BYTES:] = self._beats.to_bytes(BEAT_BYTES)

    def write(self, text: str) -> int:
        if self._used < PRINT_BYTES:
            data = text[:PRINT_BYTES].encode(errors="replace")[: PRINT_BYTES - self._used]
            start = CALL_BYTES + self._used
            self._memory[start : start + len(data) + 1] = data + b"\0"
            self._used += len(data)
        return len(text)

    @property
    def printed(self) -> str:
        return _printed(self._memory[CALL_BYTES:]) if self._used else ""


def read_trail(folder: Path) -> tuple[str, str, str]:
    """Return the last call's label, its arguments and what it printed."""
    try:
        data = (folder / FILE_NAME).read_bytes()
    except OSError:
        return "", "", ""
    label, _, call = _text(data[:CALL_BYTES]).partition("\n")
    return label, call, _printed(data[CALL_BYTES:])


def read_beats(folder: Path) -> bytes:
    try:
        return (folder / FILE_NAME).read_bytes()[-BEAT_BYTES:]
    except OSError:
        return b""


def _text(data: bytes) -> str:
    return data.partition(b"\0")[0].decode(errors="ignore")


def _printed(data: bytes) -> str:
    return _text(data) + (CUT_OFF if data.find(b"\0") == PRINT_BYTES else "")


TRAIL = Trail()
