"""Reads a typed answer the way its writer meant it. What cannot be read raises `Refused`."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from drills.core.errors import Refused
from drills.questions.sums import worked_out

MAX_LENGTH = 200
FRACTION_DIGITS = 3

_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]+")
_MIXED_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_LOOKALIKES = str.maketrans("−‐‑‒–—⁄∕÷×⋅。、", "------///x·.,", "`'\"‘’“”")
_LEAD_IN = re.compile(r"^(?:(?:.*[=≈≃≒~]|it is|its|about|around|roughly|approx(?:imately|\.)?) ?)+")
_NUMBER_NAMES = "zero one two three four five six seven eight nine ten"
_WORDS = {"minus": "-", "negative": "-"} | {
    word: str(value) for value, word in enumerate(_NUMBER_NAMES.split())
}
_LABEL = re.compile(
    r"^(?:token|#) ?"
    r"| ?(?:nats?|tokens?|predictions?|positions?|entries|\(?(?:approx\.?|rounded)\)?)$"
)
_NUMPY_WRAPPER = re.compile(r"^(?:np\.\w+|array|tensor|torch\.size|shape)\s*")
_DECIMAL = re.compile(
    r"(?P<sign>[-+]?) ?(?P<digits>[.,·]?[0-9][0-9.,·_ ]*?)"
    r"(?: ?(?:e|[x*·] ?10 ?(?:\^|\*\*)) ?\(?(?P<power>[-+]?[0-9]{1,3})\)?)?"
    r"(?P<percent> ?(?:%|percent))?"
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,._ ])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?")
_NOT_FINITE = re.compile(r"([-+]?) ?(?:np\.)?(inf|infinity|infinite|∞|nan)")


@dataclass(frozen=True)
class Reading:
    """A number, and the size of the last place that was typed."""

    value: Decimal
    place: Decimal

    @property
    def digits(self) -> int:
        """How many digits are significant."""
        return self.value.adjusted() - self.place.adjusted() + 1 if self.value else 0


def rounded(value: Decimal, digits: int) -> Reading:
    place = Decimal(1).scaleb(value.adjusted() - digits + 1)
    return Reading(value.quantize(place), place)


def tidy(typed: str) -> str:
    """Lower case, ordinary digits and signs, single spaces, and nothing around the answer."""
    if len(typed) > MAX_LENGTH:
        raise Refused(f"An answer is one short line, of at most {MAX_LENGTH} characters.")
    # NFKC would turn 10² into 102, and 1½ into 11/2.
    text = _MIXED_FRACTION.sub(" ", _RAISED.sub(r"^\g<0>", typed))
    text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).casefold()
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    text = _LEAD_IN.sub("", " ".join(text.split())).rstrip(".,!? ")
    if not text:
        raise Refused("Type an answer first.")
    return text


def read_number(typed: str) -> list[Reading]:
    """Every number that the text can mean: 1,538 is 1.538 to some and 1538 to others."""
    text = tidy(typed)
    if text.endswith(("bit", "bits")):
        raise Refused("Nothing here is measured in bits. Give logarithms in nats.")
    text = _unwrap(_LABEL.sub("", " ".join(_WORDS.get(word, word) for word in text.split())))
    if special := _NOT_FINITE.fullmatch(text):
        return [Reading(Decimal("nan" if special[2] == "nan" else f"{special[1]}inf"), Decimal(1))]
    match re.split(r" ?(?:/|:|to|in) ?", text):
        case [whole] if readings := _decimals(whole):
            return readings
        case [top, bottom] if readings := _fractions(top, bottom):
            return readings
    if (worked := worked_out(tidy(typed))) is not None:
        value = Decimal(f"{worked:.15g}")
        return [Reading(value, rounded(value, FRACTION_DIGITS).place)]
    raise Refused("That does not read as one number. Type a decimal, or a sum such as exp(2) / 7.")


def read_whole_numbers(typed: str, wanted: str) -> tuple[int, ...]:
    """A shape or a short list, with or without its brackets."""
    items = [item for item in re.split(r"[][() ,;x*]|by|and", _unwrap(tidy(typed))) if item]
    if not all(re.fullmatch(r"-?[0-9]+(?:\.0*)?", item) for item in items):
        raise Refused(f"That does not read as {wanted}.")
    return tuple(int(Decimal(item)) for item in items)


def _unwrap(text: str) -> str:
    text = _NUMPY_WRAPPER.sub("", text)
    while text[:1] + text[-1:] in ("()", "[]", "{}"):
        text = text[1:-1].strip()
    return text


def _decimals(text: str) -> list[Reading]:
    match = _DECIMAL.fullmatch(text)
    if not match:
        return []
    digits = match["digits"].strip()
    spellings = [re.sub("[,·]", ".", digits)]
    if grouped := _GROUPED.fullmatch(digits):
        spellings.append(digits.replace(grouped[1], "").replace(",", "."))
    power = int(match["power"] or 0) - (2 if match["percent"] else 0)
    return [
        Reading(
            Decimal(f"{match['sign']}{spelling}e{power}"),
            Decimal(1).scaleb(power - len(spelling.partition(".")[2])),
        )
        for spelling in spellings
        if re.fullmatch(r"[0-9]*\.?[0-9]*", spelling)
    ]


def _fractions(top: str, bottom: str) -> list[Reading]:
    """A fraction has no last place of its own, so it is held to a few digits."""
    quotients = [
        above.value / below.value
        for above in _decimals(top)
        for below in _decimals(bottom)
        if below.value
    ]
    return [Reading(value, rounded(value, FRACTION_DIGITS).place) for value in quotients]
