"""Small jobs on text that people type or read."""

import re
import unicodedata
from collections.abc import Iterable
lazy import difflib

from drills.core.errors import Refused
from drills.core.text import slug as slug

LONGEST_FIELD = 20_000
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """Disarm control characters, which would otherwise drive the terminal."""
    return CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def tidy(text: str, field: str) -> str:
    """Make typed text fit to store."""
    if len(text) > LONGEST_FIELD:
        raise Refused(f"The {field} is longer than the limit of {LONGEST_FIELD:,} characters.")
    return unicodedata.normalize("NFC", printable(text)).strip()


def squashed(text: str) -> str:
    """Spell a name so that case, spaces and punctuation make no difference."""
    return slug(text).replace("-", "")


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def unknown(what: str, typed: str, known: Iterable[str], otherwise: str = "") -> Refused:
    """Build the refusal of a name, suggesting the nearest one."""
    names = list(known)
    near = difflib.get_close_matches(slug(typed), names, n=1)
    near = near or [name for name in names if slug(typed) and slug(typed) in name][:1]
    advice = f"Did you mean {near[0]}?" if near else otherwise or f"Choose from {', '.join(names)}."
    return Refused(f'There is no {what} "{typed}". {advice}')
