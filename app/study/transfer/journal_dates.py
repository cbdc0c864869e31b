"""The dates in a spreadsheet's column. Where day and month could be swapped, nothing is guessed."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache

from dateutil import parser

from drills.core.errors import Refused

ORDERS = {"day-first": "dmy", "month-first": "mdy", "year-first": "ymd"}
LONGEST_DATE = 80
# The day is taken as written, so a time of day and a weekday say nothing more.
EXTRAS = re.compile(
    r"(오전|오후)?\s*(?:(?<=\d)t)?\d{1,2}:\d\d.*|\(\w+\.?\)|[월화수목금토일]요일|^'"
    r"|\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b\.?"
)
NUMBERS = re.compile(r"(\d{1,4})[\s./-]+(\d{1,2})(?:[\s./-]+(\d{1,4}))?")
WITH_UNITS = re.compile(r"(?:(\d{2}|\d{4})\s*[년年]\s*)?(\d\d?)\s*[월月]\s*(\d\d?)\s*[일日]?")
COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)")
# A cell that lost its date format shows the days since this one.
SERIAL, SERIAL_ZERO = re.compile(r"([3-6]\d{4})([.,]\d+)?"), date(1899, 12, 30)
EARLIEST_YEAR = 1970
MONTH_NAME = re.compile("[a-z]{3}")
LONG_AGO = timedelta(2 * 365)


class Dates:
    """Any date that can be read in only one order settles the order of the others."""

    def __init__(
        self, cells: Iterable[tuple[int, str]], order: str | None, year: int | None, today: date
    ) -> None:
        self._year, self._today, self._is_order_given = year, today, bool(order)
        self._orders = [order] if order else list(ORDERS)
        readings = {
            (line, text): found for line, text in cells if (found := self._readings(text, year))
        }
        fitting = [o for o in self._orders if all(o in found for found in readings.values())]
        self._orders = fitting or self._orders
        for line, text in readings:
            if len(set((found := self._readings(text, year)).values())) > 1:
                options = {day: order for order, day in reversed(found.items())}
                could_be = " or ".join(
                    f"{day} (--{order})" for day, order in reversed(options.items())
                )
                raise Refused(
                    f'Line {line}: the date "{text}" could be {could_be}. '
                    "Run the import again with the option that is right. Nothing was imported."
                )

    def read(self, text: str) -> date:
        for day in self._readings(text, self._year).values():
            return day
        if not self._year and self._readings(text, 2000):
            raise Refused(f'The date "{text}" has no year. Give one with --year.')
        raise Refused(f'Cannot read the date "{text[:LONGEST_DATE]}". Write it like 2026-09-05.')

    def _readings(self, text: str, year: int | None) -> dict[str, date]:
        days = ((order, _read(text, ORDERS[order], year)) for order in self._orders)
        found = {order: day for order, day in days if day and day.year >= EARLIEST_YEAR}
        # Spreadsheets write 05-Sep-26 day first. That is doubted only if it is long ago, and the
        # year could come first.
        if (
            _has_month_name(text)
            and not self._is_order_given
            and (usual := _read(text, "dmy", year))
        ):
            other = _read(text, "ymd", year)
            if not (other and usual < other <= self._today and usual < self._today - LONG_AGO):
                return dict.fromkeys(self._orders, usual) if usual.year >= EARLIEST_YEAR else {}
        return found


@cache
def _read(typed: str, order: str, year: int | None) -> date | None:
    if len(typed) > LONGEST_DATE:
        return None
    text = _bare(typed)
    try:
        if found := WITH_UNITS.fullmatch(text) or COMPACT.fullmatch(text):
            return _date(dict(zip("ymd", found.groups(), strict=True)), year)
        if found := SERIAL.fullmatch(text):
            return SERIAL_ZERO + timedelta(int(found[1]))
        if found := NUMBERS.fullmatch(text):
            order = "ymd" if len(found[1]) == 4 else order
            if not found[3]:
                order = order.replace("y", "") if len(found[1]) < 4 else ""
            return _date(dict(zip(order, filter(None, found.groups()), strict=True)), year)
        return _with_month_name(text, order, year) if _has_month_name(typed) else None
    except ValueError, OverflowError:
        return None


def _bare(typed: str) -> str:
    return EXTRAS.sub("", unicodedata.normalize("NFKC", typed).lower()).strip(" .,")


@cache
def _has_month_name(typed: str) -> bool:
    return len(typed) <= LONGEST_DATE and bool(MONTH_NAME.search(_bare(typed)))


def _date(parts: dict[str, str], year: int | None) -> date | None:
    if written := parts.get("y"):
        year = {2: 2000 + int(written), 4: int(written)}.get(len(written))
    return date(year, int(parts["m"]), int(parts["d"])) if year else None


def _with_month_name(text: str, order: str, year: int | None) -> date | None:
    """dateutil fills gaps from a default, so a part is missing if two defaults disagree."""
    defaults = datetime(year or 2000, 1, 1), datetime(year or 2004, 3, 3)
    one, other = (
        parser.parse(text, default=day, ignoretz=True, yearfirst=order == "ymd").date()
        for day in defaults
    )
    return one if one == other else None
