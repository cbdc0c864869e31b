"""Numbers as people type them. Whatever is not surely a number stays text, as it was typed."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import filterfalse

from drills.experiments.table import Value

LONGEST_NUMBER = 60
EXPONENT = r"(?:e[+-]?\d+)?"
PLAIN = re.compile(rf"[+-]?(?:(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+){EXPONENT}|nan|inf|infinity)", re.A)
# As a program writes them, which spares a long table the work below.
USUAL = re.compile(r"(?!-0$)-?(?:0|[1-9]\d{0,17})(?:\.\d{1,30})?(?:e[+-]?\d\d?)?", re.A)
# 1,234 and 1.234 are each a decimal in one country and a thousand in another.
EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
POINT_STYLE = re.compile(rf"[+-]?(?:[1-9]\d{{0,2}}(?:,\d{{3}})+(?:\.\d*)?|\d*\.\d+{EXPONENT})")
COMMA_STYLE = re.compile(rf"[+-]?(?:[1-9]\d{{0,2}}(?:\.\d{{3}})+(?:,\d*)?|\d+,\d+{EXPONENT})")
SPACED_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[ _'’]\d{3})+(?:[.,]\d+)?")
TIMES_TEN = re.compile(r"(?<=\d) ?[x×*·] ?10(?:\^|\*\*)(?=[+-]?\d+$)")
WITH_UNIT = re.compile(r"([$€£¥₩]?) ?(.*\d) ?(\D{0,12})")
LOOKALIKES = str.maketrans({"−": "-", "–": "-", "∞": "inf"})


class NumberReader:
    """Reads the cells of one table, whose other cells settle what a comma means."""

    def __init__(self, texts: Iterable[str]) -> None:
        marked = (_normal(text) for text in texts if not text.isdigit())
        self._points = commas = False
        for word in filterfalse(EITHER_WAY.fullmatch, marked):
            if POINT_STYLE.fullmatch(word):
                self._points = True
                break
            commas = commas or bool(COMMA_STYLE.fullmatch(word))
        self.decimal_commas = commas and not self._points

    def is_plain(self, text: str) -> bool:
        return not self.decimal_commas and bool(USUAL.fullmatch(text))

    def is_doubtful(self, text: str) -> bool:
        """Whether the text may be a number, but the table does not say which."""
        word = _normal(text)
        if not EITHER_WAY.fullmatch(word):
            return self._points and bool(COMMA_STYLE.fullmatch(word))
        return self.decimal_commas if "." in word else not (self._points or self.decimal_commas)

    def read(self, text: str) -> Value:
        if self.is_plain(text):
            return float(text) if "." in text or "e" in text else int(text)
        if not text or self.is_doubtful(text):
            return text or None
        word = _normal(text)
        if self.decimal_commas and COMMA_STYLE.fullmatch(word):
            word = word.replace(".", "").replace(",", ".")
        elif POINT_STYLE.fullmatch(word):
            word = word.replace(",", "")
        if not PLAIN.fullmatch(word):
            return text
        if word.lstrip("+-").isdigit() and word != "-0":
            return int(word)
        number, digits = float(word), word.partition("e")[0]
        out_of_range = (number == 0 or math.isinf(number)) and re.search("[1-9]", digits)
        return text if out_of_range else number


def magnitudes(values: Sequence[Value]) -> list[float | None]:
    """Read a column for plotting. 35% and 12 ms count, if the column keeps to one unit."""
    if str not in set(map(type, values)):
        return list(map(_magnitude, values))
    found = [WITH_UNIT.fullmatch(_normal(v)) if isinstance(v, str) else None for v in values]
    units = {(match[1], match[3]) for match in found if match}
    if len(units) == 1:
        reader = NumberReader(match[2] for match in found if match)
        values = [reader.read(m[2]) if m else v for m, v in zip(found, values, strict=True)]
    return list(map(_magnitude, values))


def _magnitude(value: Value) -> float | None:
    if isinstance(value, int):
        return float(value) if value.bit_length() < 1024 else math.inf if value > 0 else -math.inf
    return value if isinstance(value, float) else None


def _normal(text: str) -> str:
    if len(text) > LONGEST_NUMBER:
        return ""
    raised = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^\g<0>", text)
    word = unicodedata.normalize("NFKC", raised).translate(LOOKALIKES).casefold().strip()
    word = TIMES_TEN.sub("e", word)
    return re.sub("[ _'’]", "", word) if SPACED_THOUSANDS.fullmatch(word) else word
