"""Reading the text files that people save, and spelling names as ids."""

import os
import re
import unicodedata
from pathlib import Path

lazy import chardet

from drills.core.errors import Refused

ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949", "cp1252")
# One short Korean word also spells a few Western symbols. A second reading at this share of the
# first one's confidence leaves a doubt.
DOUBT = 0.2
# These are known to be UTF-8, which spares each launch and verdict the import that would guess.
OUR_CONTENT = tuple(
    f"{Path(__file__).parents[2] / folder}{os.sep}"
    for folder in ("app/plans", "drills/content", "algorithms/content")
)
KIB = 1024
MIB = 1024 * KIB


def read_text(path: Path, limit: int = MIB) -> str:
    """Return the file's text with plain line ends, refusing one of more than `limit` bytes."""
    encoding = "utf-8" if str(path).startswith(OUR_CONTENT) else None
    return decode(read_bytes(path, limit), path, encoding)


def read_bytes(path: Path, limit: int = MIB) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refused(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > limit:
        raise Refused(f"{path} is larger than the limit of {size_in_words(limit)}.")
    return data


def decode(data: bytes, name: Path | str, encoding: str | None = None) -> str:
    """Return the text with plain line ends. `name` is what a refusal calls it."""
    try:
        text = data.decode(encoding or likely_encodings(data)[0])
    except LookupError:
        raise Refused(f'There is no encoding "{encoding}". Try utf-8, cp949 or cp1252.') from None
    except UnicodeError:
        text = None
    if text is None or "\0" in text:
        kind = f"{encoding} text" if encoding else "a text file"
        raise Refused(f"{name} is not {kind}. Save it as UTF-8 text.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def likely_encodings(data: bytes) -> list[str]:
    """The likeliest first. There is more than one only when the bytes leave a doubt."""
    found = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=ENCODINGS,
        max_bytes=len(data) + 1,
        compat_names=False,
    )
    least = DOUBT * found[0]["confidence"]
    return [one["encoding"] or "utf-8" for one in found if one["confidence"] >= least]


def size_in_words(size: int) -> str:
    return f"{size // MIB} MiB" if size >= MIB else f"{size // KIB} KiB"


def fence_for(code: str) -> str:
    """Backticks that no run inside the code can close."""
    return "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])


def slug(text: str) -> str:
    """Spell "Running Sum" and running_sum as running-sum, in any script."""
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", text).casefold()).strip("-")
