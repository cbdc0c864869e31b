"""The kinds of setting, and how typed text becomes their values."""

import difflib
import math
import re
from collections.abc import Collection, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from drills.core.errors import Refused
from drills.experiments.table import Setting
from drills.experiments.values import MOST_VALUES, format_values, parse_values

ALIASES = {
    "float16": ("fp16", "f16", "half"),
    "bfloat16": ("bf16", "bfloat"),
    "float32": ("fp32", "f32", "single"),
    "float64": ("fp64", "f64", "double", "float"),
    "max": ("maximum",),
    "min": ("minimum",),
    "mean": ("average", "avg"),
    "none": ("no", "off", "nothing"),
    "spread": ("spreadout",),
    "values": ("value", "sweep"),
    "dtype": ("type", "precision"),
}


@dataclass(frozen=True)
class Choice:
    """One of a few names. Functions are handed what the name stands for."""

    help: str
    choices: Mapping[str, Any]
    # The first choice, unless given.
    default: str = ""

    def describe(self, name: str) -> Setting:
        names = tuple(self.choices)
        return Setting(name, self.default or names[0], self.help, names)

    def read(self, name: str, text: str) -> tuple[str, Any]:
        """Return the canonical spelling and the value."""
        chosen = match(text, self.choices, name)
        return chosen, self.choices[chosen]


@dataclass(frozen=True, kw_only=True)
class _Bounded:
    low: float = -math.inf
    high: float = math.inf
    whole: bool = False

    def _numbers(self, name: str, text: str, most: int, too_many: str) -> list[float]:
        try:
            numbers = parse_values(text)
        except Refused as refusal:
            raise Refused(f"{name}: {refusal}") from None
        if len(numbers) > most:
            raise Refused(too_many)
        unbounded = (self.low, self.high) == (-math.inf, math.inf)
        for number in numbers:
            inside = unbounded or self.low <= number <= self.high
            if not inside or (self.whole and not number.is_integer()):
                kind = "a whole number" if self.whole else "a number"
                low, high, got = (format_values([x]) for x in (self.low, self.high, number))
                raise Refused(f"{name}: {got} is not {kind} from {low} to {high}.")
        return [int(number) for number in numbers] if self.whole else numbers


@dataclass(frozen=True)
class Number(_Bounded):
    """One typed number, from `low` to `high`."""

    help: str
    default: float

    def describe(self, name: str) -> Setting:
        return Setting(name, format_values([self.default]), self.help)

    def read(self, name: str, text: str) -> tuple[str, Any]:
        too_many = f"{name} takes one number, with a point for decimals: 0.5."
        numbers = self._numbers(name, text, 1, too_many)
        return format_values(numbers), numbers[0]


@dataclass(frozen=True)
class Sweep(_Bounded):
    """The input that changes from row to row. Lower `most` when a row is slow to compute."""

    name: str
    help: str
    default: str
    _: KW_ONLY
    most: int = MOST_VALUES

    def describe(self, name: str) -> Setting:
        return Setting(name, format_values(parse_values(self.default)), self.help)

    def read(self, name: str, text: str) -> tuple[str, Any]:
        too_many = f"{name}: this experiment has a limit of {self.most} values."
        numbers = self._numbers(name, text, self.most, too_many)
        return format_values(numbers), numbers


def match(text: str, names: Collection[str], what: str) -> str:
    """Return the name that `text` spells, in any letter case or by an alias."""
    if text in names:
        return text
    spellings = {alias: name for name in names for alias in ALIASES.get(name, ())}
    spellings |= {_letters(name): name for name in names}
    typed = _letters(text[:100])
    if typed in spellings:
        return spellings[typed]
    near = difflib.get_close_matches(typed, spellings, n=1)
    guess = f" Did you mean {spellings[near[0]]}?" if near else ""
    raise Refused(f"Unknown {what} “{text.strip()[:40]}”.{guess} Choose from {', '.join(names)}.")


def _letters(text: str) -> str:
    bare = re.sub(r"^(np|numpy|torch|ml_dtypes)\.", "", text.strip().casefold())
    return re.sub(r"[\s_'\"]|(?<=\w)-", "", bare)
