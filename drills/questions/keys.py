"""Answer keys: a value, and the rule for whether a typed answer means that value."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from drills.core.errors import Refused
from drills.questions.reading import Reading, read_number, read_whole_numbers, rounded, tidy

FEWEST_DIGITS = 2
USUAL_DIGITS = 3
# How far rounding each step of a sum on paper can move its result.
DRIFT_SHARE = 0.03
DRIFT_SIZE = 0.012


class Key(ABC):
    @property
    @abstractmethod
    def text(self) -> str:
        """The value as one would type it."""

    @property
    @abstractmethod
    def form(self) -> str:
        """What sort of thing to type, giving nothing away."""

    @abstractmethod
    def matches(self, typed: str) -> bool:
        """Raises `Refused` when the text cannot be read as this sort of answer."""

    @property
    def full_text(self) -> str:
        """The value, written so that it is not too short to mark."""
        return self.text

    def is_too_short(self, typed: str) -> bool:
        return False

    def doubt(self, typed: str) -> str:
        """Why an answer that does not match should still not be called wrong, if there is cause."""
        return ""

    def spellings(self) -> Iterator[str]:
        """The loosest ways of writing this value. No slip may share one with the right answer."""
        yield self.text


def _same(reading: Reading, value: float) -> bool:
    typed = float(reading.value)
    return math.isclose(typed, value, rel_tol=1e-9) or (math.isnan(typed) and math.isnan(value))


@dataclass(frozen=True)
class Number(Key):
    """Right when rounded to the digits typed, give or take one in the last place."""

    value: float

    @property
    def text(self) -> str:
        short = f"{self.value + 0.0:.6g}"
        if len(short) <= 6 and self._is_exactly(short):
            return short
        return f"{rounded(Decimal(self.value), USUAL_DIGITS).value:f}"

    @property
    def form(self) -> str:
        return "a number, to two or three significant digits"

    def _is_exactly(self, typed: str) -> bool:
        return any(_same(reading, self.value) for reading in read_number(typed))

    def matches(self, typed: str) -> bool:
        return self._is_exactly(typed) or any(map(self._rounds_to, read_number(typed)))

    @property
    def full_text(self) -> str:
        return f"{self.value + 0.0:#.2g}" if self.is_too_short(self.text) else self.text

    def is_too_short(self, typed: str) -> bool:
        reading = read_number(typed)[0]
        if reading.value.is_zero():  # it has no significant digits, however it is written
            return reading.place >= 1
        return reading.value.is_finite() and reading.digits < FEWEST_DIGITS

    def doubt(self, typed: str) -> str:
        reading = read_number(typed)[0]
        if not reading.value.is_finite():
            return ""
        if reading.digits < FEWEST_DIGITS:
            return "Give at least two significant digits. If exact, add a zero: 0.50 or 7.0."
        as_percentage = Reading(reading.value / 100, reading.place / 100)
        if 0 < self.value < 1 and self._rounds_to(as_percentage):
            return "If that is a percentage, add the % sign."
        if self._rounds_to(rounded(reading.value, min(reading.digits, USUAL_DIGITS))):
            return "Nearly: the last digits have drifted. Round it to three significant digits."
        drift = max(DRIFT_SHARE * abs(self.value), min(DRIFT_SIZE, abs(self.value) / 5))
        if math.isfinite(self.value) and abs(float(reading.value) - self.value) <= drift:
            return "Close. If you rounded on the way, keep more digits until the last step."
        return ""

    def spellings(self) -> Iterator[str]:
        yield self.text
        if math.isfinite(self.value) and self.value:
            yield f"{self.value:.0e}"
            near = rounded(Decimal(self.value), FEWEST_DIGITS)
            yield from (f"{near.value + step * near.place:e}" for step in (-1, 0, 1))

    def _rounds_to(self, reading: Reading) -> bool:
        finite = reading.value.is_finite() and math.isfinite(self.value)
        if not finite or reading.digits < FEWEST_DIGITS:
            return False
        gap = abs(reading.value - Decimal(f"{self.value:.15g}"))
        if gap <= reading.place * Decimal("1.5"):
            return True
        # The zeros that end a whole number may only be holding places: 150 for 148.4.
        digits = max(len(reading.value.normalize().as_tuple().digits), FEWEST_DIGITS)
        place = reading.place.scaleb(reading.digits - digits)
        return reading.place == 1 and gap <= place / 2


@dataclass(frozen=True)
class Count(Key):
    """A whole number, where one more or one fewer is simply wrong."""

    value: int

    @property
    def text(self) -> str:
        return str(self.value)

    @property
    def form(self) -> str:
        return "a whole number"

    def matches(self, typed: str) -> bool:
        return any(reading.value == self.value for reading in read_number(typed))


@dataclass(frozen=True)
class Shape(Key):
    """An array's shape, or None where NumPy raises an error."""

    value: tuple[int, ...] | None

    @property
    def text(self) -> str:
        return "error" if self.value is None else str(self.value)

    @property
    def form(self) -> str:
        return "a shape, such as (10, 20)"

    def matches(self, typed: str) -> bool:
        text = tidy(typed)
        if re.match(
            r"(?:it |raises |an? )*(?:(?:value ?)?err(?:or)?|raises|fails)\b(?! or )", text
        ):
            return self.value is None
        if re.fullmatch(r"(?:a )?scalar|0-?d", text):
            return self.value == ()
        return read_whole_numbers(typed, self.form) == self.value


@dataclass(frozen=True)
class Row(Key):
    """A short list of whole numbers, in order. Single digits may be run together: 0010."""

    value: tuple[int, ...]

    @property
    def text(self) -> str:
        return str(list(self.value))

    @property
    def form(self) -> str:
        return "whole numbers, with commas or spaces between"

    def matches(self, typed: str) -> bool:
        text = tidy(typed)
        spaced = " ".join(text) if text.isdecimal() and len(text) == len(self.value) else text
        return read_whole_numbers(spaced, "a list of whole numbers") == self.value


_SYNONYMS = {
    "yes": "true yeah yep 네 예",
    "no": "false nope 아니요 아니오",
    "up": "rise rises grow grows higher larger bigger more increase increases increasing ↑",
    "down": "fall falls drop drops shrinks lower smaller less decrease decreases decreasing ↓",
    "same": "unchanged equal",
}


@dataclass(frozen=True)
class Choice(Key):
    """One word from a few. Its first letters are enough."""

    value: str
    options: tuple[str, ...] = ("yes", "no")

    @property
    def text(self) -> str:
        return self.value

    @property
    def form(self) -> str:
        return f"{', '.join(self.options[:-1])} or {self.options[-1]}"

    def matches(self, typed: str) -> bool:
        words = re.findall(r"[\w↑↓]+", tidy(typed).replace("no change", "same"))
        named = [
            option
            for option in self.options
            if {option, *_SYNONYMS.get(option, "").split()}.intersection(words)
            or (len(words) == 1 and option.startswith(words[0]))
        ]
        # "No, it does not" is plain. "Not up" and "no idea" name an option without choosing it.
        hedged = {"not", "doesnt", "isnt", "wont"}.intersection(words) and words[0] not in named
        if len(named) != 1 or hedged or "idea" in words:
            raise Refused(f"Answer with one word: {self.form}.")
        return named[0] == self.value
