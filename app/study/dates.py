"""Reading a day that was typed into a filter or an option."""

import re
from contextlib import suppress
from datetime import date, timedelta

from drills.core.errors import Refused

DAYS_AGO = {"today": 0, "yesterday": 1}
YEAR_FIRST = re.compile(r"(\d{4})(?:\D{1,3}(\d\d?)\D{1,3}(\d\d?)\D?|(\d\d)(\d\d))")


def parse_day(typed: str, today: date) -> date | None:
    """The year comes first, so that day and month are never in doubt. Nothing typed is None."""
    text = typed.strip().lower()
    if not text:
        return None
    if text in DAYS_AGO:
        return today - timedelta(DAYS_AGO[text])
    if match := YEAR_FIRST.fullmatch(text):
        with suppress(ValueError):
            return date(*(int(part) for part in match.groups() if part))
    raise Refused(f'"{typed[:40]}" is not a date with the year first, such as {today}.')
