"""What a post says of each day, read in bulk and without the ORM: years are many rows."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import batched
from typing import NamedTuple

from app.study.context import Study
from app.study.notebook import runs
from app.study.notebook.runs import Recording
from db.queries.activity import seconds_by_day
from db.queries.journal import MEASUREMENT

DAYS_AT_ONCE = 200
TRIES = """
    SELECT day, id, stamp, exercise, status, mistake, aided, source, verdict FROM attempt
    WHERE {days} ORDER BY stamp"""
ANSWERS = """
    SELECT day, id, "right", prompt, typed, expected, working FROM answer
    WHERE {days} ORDER BY stamp"""
EVENTS = """
    SELECT day, exercise, mistake, kind, cause, minutes, clears, text,
        (SELECT note FROM card WHERE exercise = event.exercise AND mistake = event.mistake)
    FROM card_event AS event
    WHERE {days} AND kind != 'undo' AND NOT EXISTS (
        SELECT 1 FROM card_event AS undo WHERE undo.cause = event.id AND +undo.kind = 'undo')
    ORDER BY stamp"""
ENTRIES = f"""
    SELECT day, exercise, approach, brute_force_first, complexity, complexity_reason, reason, note,
        space, {MEASUREMENT}
    FROM journal_entry AS entry WHERE {{days}} AND "current" = 1 ORDER BY created"""
STEPS = 'SELECT day, key FROM step_mark WHERE {days} AND "current" ORDER BY created'


class Try(NamedTuple):
    id: str
    stamp: int
    exercise: str
    status: str
    mistake: str
    aided: bool
    source: str
    # JSON, left unread unless the post tells of it.
    verdict: str


class PostedAnswer(NamedTuple):
    id: str
    right: bool
    prompt: str
    typed: str
    expected: str
    working: str


class StandingEvent(NamedTuple):
    """A card event that was not undone, with the learner's note on its card."""

    exercise: str
    mistake: str
    kind: str
    cause: str
    minutes: int
    clears: bool
    text: str
    note: str | None


class MeasuredEntry(NamedTuple):
    exercise: str
    approach: str
    brute_force_first: bool | None
    complexity: str
    complexity_reason: str
    reason: str
    note: str
    space: str
    # The measurement as JSON, without its curves.
    measured: str | None


@dataclass(frozen=True)
class DayOfWork:
    day: date
    seconds: float
    steps: list[str]
    tries: list[Try]
    answers: list[PostedAnswer]
    events: list[StandingEvent]
    entries: list[MeasuredEntry]
    runs: list[Recording]

    @cached_property
    def solves(self) -> dict[str, Try]:
        return {one.exercise: one for one in self.tries if one.status == "pass"}


def days_of_work(study: Study, days: Sequence[date]) -> Iterator[DayOfWork]:
    for some in batched(days, DAYS_AT_ONCE, strict=False):
        seconds = seconds_by_day(study.db, some[0], some[-1])
        steps, tries = _by_day(study, some, STEPS, str), _by_day(study, some, TRIES, Try)
        answers = _by_day(study, some, ANSWERS, PostedAnswer)
        events = _by_day(study, some, EVENTS, StandingEvent)
        entries = _by_day(study, some, ENTRIES, MeasuredEntry)
        recorded = defaultdict(list)
        for run in runs.recordings(study, since=some[0], until=some[-1], oldest_first=True):
            recorded[run.day].append(run)
        for day in some:
            at = str(day)
            rows = steps[at], tries[at], answers[at], events[at], entries[at]
            yield DayOfWork(day, seconds.get(day, 0), *rows, recorded[day])


def _by_day[Row](
    study: Study, days: Sequence[date], sql: str, make: Callable[..., Row]
) -> dict[str, list[Row]]:
    found = defaultdict(list)
    query = sql.format(days="day BETWEEN :since AND :until")
    for day, *values in study.db.rows(query, since=str(days[0]), until=str(days[-1])):
        found[day].append(make(*values))
    return found
