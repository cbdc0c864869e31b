"""The time, and the study day that it falls on."""

import os
from datetime import date, datetime, timedelta

from drills.core.errors import Refused


def now() -> datetime:
    """Local time, or the time that DAILYGRAD_NOW sets."""
    if not (fixed := os.environ.get("DAILYGRAD_NOW", "").strip()):
        return datetime.now().astimezone()
    try:
        return datetime.fromisoformat(fixed).astimezone()
    except ValueError, OverflowError:
        raise Refused(f'DAILYGRAD_NOW is "{fixed}"; write it like 2027-01-31T09:00.') from None


def study_day(moment: datetime, starts_at: int) -> date:
    """Go by the wall clock, so that a change to or from summer time moves no boundary."""
    return (moment.replace(tzinfo=None) - timedelta(hours=starts_at)).date()
