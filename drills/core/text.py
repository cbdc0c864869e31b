"""Reading the text files that people save, and spelling names as ids."""

import math
import re
import unicodedata
from pathlib import Path

lazy from charset_normalizer import from_bytes

from drills.core.errors import Refused

ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]
KIB = 1024
MIB = 1024 * KIB


def read_text(path: Path, limit: int = MIB) -> str:
    """Return the file's text with plain line ends, refusing one of more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refused(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > limit:
        raise Refused(f"{path} is larger than the limit of {size_in_words(limit)}.")
    # The library ranks readings by how much they look like prose, which formulas do not.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
    decoded = max(readings, key=lambda reading: reading.encoding == "utf_8", default=None)
    if decoded is None or "\0" in (text := str(decoded)):
        raise Refused(f"{path} is not a text file. Save it as UTF-8 text.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def size_in_words(size: int) -> str:
    return f"{size // MIB} MiB" if size >= MIB else f"{size // KIB} KiB"


def slug(text: str) -> str:
    """Spell "Running Sum" and running_sum as running-sum, in any script."""
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", text).casefold()).strip("-")
