"""Reading and writing a sweep as people type it. This module never loads NumPy."""

import math
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import islice

from drills.core.errors import Refused

MOST_VALUES = 200
LONGEST_TEXT = 10_000
FORM = "Write numbers such as 100, 1e3, -0.5, or a range such as 700..712:0.5."
LOOKALIKES = str.maketrans(
    {"−": "-", "–": "-", "，": ",", "；": ";", "∞": "inf", "…": ".."}
    | dict.fromkeys("[](){}\"'", " ")
)


def parse_values(text: str) -> list[float]:
    """Read numbers and ranges (`700..712`, `700..712:0.5`), in the order given."""
    if len(text) > LONGEST_TEXT:
        raise Refused(f"The values are longer than the limit of {LONGEST_TEXT:,} characters.")
    tidy = " ".join(text.translate(LOOKALIKES).split())
    tidy = re.sub(r" ?\.{2,3} ?", "..", re.sub(r" ?: ?", ":", tidy))
    _refuse_commas_inside_numbers(tidy)
    words = re.findall(r"[^ ,;]+", tidy)
    values = list(islice((value for word in words for value in _expand(word)), MOST_VALUES + 1))
    if not values:
        raise Refused(f"There are no values. {FORM}")
    if len(values) > MOST_VALUES:
        raise Refused(f"That is more than the limit of {MOST_VALUES} values.")
    return values


def format_values(values: Iterable[float]) -> str:
    """Write a short text that `parse_values` reads back as exactly these numbers."""
    return ",".join(_spell(float(value)) for value in values)


def _spell(value: float) -> str:
    word = repr(value).removesuffix(".0")
    if word.endswith("000000") and float(short := f"{value:g}") == value:
        word = short
    return re.sub(r"e\+?(-?)0*", r"e\1", word)


def _refuse_commas_inside_numbers(text: str) -> None:
    """`10,000` and `0,5; 1,5` can be split at their commas, but that is not what was meant."""
    groups = re.findall(r"[^ ;]+", re.sub(r", ", " ", text))
    pairs = [group for group in groups if re.fullmatch(r"[-+]?\d+,\d+", group)]
    decimals = [pair for pair in pairs if len(pair.partition(",")[2]) < 3]
    suspects = re.findall(r"(?<!\d)\d+,0\d+", text)
    if len(groups) > 1:
        suspects += pairs if len(pairs) == len(groups) else decimals
    if suspects:
        raise Refused(
            f"The comma in {suspects[0][:30]} could be part of a number or stand between two. "
            "Write decimals with a point and thousands without a comma: 0.5, 10000."
        )


def _expand(word: str) -> Iterator[float]:
    if ".." not in word:
        yield _number(word)
        return
    first, _, rest = word.partition("..")
    last, colon, step = rest.partition(":")
    if not (first and last) or (colon and not step):
        raise Refused(f"The range {word[:40]} is incomplete. {FORM}")
    numbers = [_number(part) for part in (first, last, step or "1")]
    if not all(map(math.isfinite, numbers)) or numbers[2] == 0:
        raise Refused(f"The range {word[:40]} needs finite ends and a step other than 0.")
    # Decimal, so that 0..1:0.1 holds 0.3 and not 0.30000000000000004.
    start, stop, stride = (Decimal(repr(number)) for number in numbers)
    stride = stride.copy_sign(stop - start)
    for index in range(int((stop - start) / stride) + 1):
        yield float(start + index * stride)


def _number(word: str) -> float:
    try:
        number = float(word)
    except ValueError:
        raise Refused(f"Cannot read “{word[:40]}” as a number. {FORM}") from None
    if math.isinf(number) and "inf" not in word.lower():
        raise Refused(f"{word[:40]} is too large for float64. Write inf if you mean infinity.")
    return number
