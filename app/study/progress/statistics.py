"""Progress: what the learner's history adds up to."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from algorithms.complexity.measurement import Measurement
from app.study.context import Study
from app.study.plan import position
from app.study.plan.overview import PlanView
from app.study.plan.plans import DEFAULT_PLAN, Plan
from app.study.plan.step_kinds import StepKind
from app.study.plan.today import Today
from app.study.plan.units import units_of
from app.study.review import due_reviews
from app.study.review.due_reviews import Review
from app.study.text import slug
from db.queries.activity import active_days, seconds_by_day
from db.queries.attempts import answered_twice, first_tries_by_day, solved_twice
from db.queries.journal import claims_measured
from db.queries.mistakes import with_open_mistakes
from db.queries.reviews import cards_due_on, due_cards
from drills.core.errors import Refused

CALENDAR_WEEKS = 53
MOST_PERIODS = 28
# Each day is a file to read, so a plan that has run for years is shown by its latest stretch.
PLAN_DAYS_COUNTED = 100
# The pass rate is shown by the shortest of these that fits the whole history in.
PERIODS = {1: "day", 7: "week", 28: "4 weeks", 91: "quarter", 182: "half-year", 364: "year"}


@dataclass(frozen=True)
class Completion:
    name: str
    days: int
    days_finished: int
    steps: int
    steps_done: int
    # For each day in order: current, finished, begun or new.
    states: tuple[str, ...]


@dataclass(frozen=True)
class Mastery:
    """A unit's drills and kinds of question, or what else there is on one topic.

    One is mastered when it was got right without help on two days and has no open mistake.
    """

    topic: str
    mastered: int
    begun: int
    total: int
    is_unit: bool


@dataclass(frozen=True)
class FirstTries:
    """A first try is a study day's first real run of an exercise."""

    since: date
    passed: int
    tried: int


@dataclass(frozen=True)
class Claims:
    right: int
    # The code was measured to be slower than claimed.
    too_low: int
    # No input tried was as slow as claimed, which does not prove the claim wrong.
    cautious: int

    @property
    def total(self) -> int:
        return self.right + self.too_low + self.cautious


@dataclass(frozen=True)
class ReviewDay:
    day: date
    reviews: tuple[Review, ...]

    @property
    def minutes(self) -> int:
        return sum(review.minutes for review in self.reviews)


@dataclass(frozen=True)
class Progress:
    today: date
    budget: int
    streak: int
    longest_streak: int
    days_studied: int
    # Minutes on each day of the past year that saw any work. Work outside the TUI is not timed.
    calendar: dict[date, int]
    plan: Completion
    mastery: tuple[Mastery, ...]
    period_days: int
    first_tries: tuple[FirstTries, ...]
    claims: Claims
    coming: tuple[ReviewDay, ...]

    def minutes_in_last(self, days: int) -> int:
        return sum(spent for day, spent in self.calendar.items() if (self.today - day).days < days)


def progress(study: Study, now: Today) -> Progress:
    active = active_days(study.db, now.date)
    since = now.date - timedelta(weeks=CALENDAR_WEEKS)
    seconds = {day: 0.0 for day in active if day >= since}
    seconds |= seconds_by_day(study.db, since, now.date)
    period_days, first_tries = _first_tries(study, now.date)
    return Progress(
        today=now.date,
        budget=now.budget,
        streak=now.streak,
        longest_streak=longest_run(active),
        days_studied=len(active),
        calendar={day: round(seconds[day] / 60) for day in sorted(seconds)},
        plan=_completion(study),
        mastery=_mastery(study),
        period_days=period_days,
        first_tries=first_tries,
        claims=_claims(study),
        coming=coming_reviews(study, now, 7),
    )


def longest_run(days: list[date]) -> int:
    """The most consecutive days among `days`, which are in order and all different."""
    runs = groupby(day.toordinal() - index for index, day in enumerate(days))
    return max((len(list(run)) for _, run in runs), default=0)


def coming_reviews(study: Study, now: Today, days: int) -> tuple[ReviewDay, ...]:
    """What each day from today would offer if each is done: what does not fit moves on a day."""
    allowance = now.budget if now.plan_finished else now.budget / 3
    waiting = [card._replace(was_shown=False) for card in due_cards(study.db, now.date)]
    coming = [ReviewDay(now.date, now.reviews)]
    for ahead in range(1, days):
        day = now.date + timedelta(days=ahead)
        served = {(done.exercise, code) for done in coming[-1].reviews for code in done.mistakes}
        waiting = [card for card in waiting if (card.exercise, card.mistake) not in served]
        waiting += cards_due_on(study.db, day)
        queue = due_reviews.in_order(study, waiting)
        coming.append(ReviewDay(day, due_reviews.fitting(study, queue, allowance)))
    return tuple(coming)


def _completion(study: Study) -> Completion:
    plan = position.active_plan(study)
    days = PlanView(study, plan).around_current(PLAN_DAYS_COUNTED)
    is_stretch = days and len(plan) > PLAN_DAYS_COUNTED
    stretch = f", days {days[0].day.number} to {days[-1].day.number}" if is_stretch else ""
    return Completion(
        name=plan.name + stretch,
        days=len(days),
        days_finished=sum(shown.state == "finished" for shown in days),
        steps=sum(len(shown.day.steps) for shown in days),
        steps_done=sum(shown.done for shown in days),
        states=tuple(shown.state for shown in days),
    )


def _mastery(study: Study) -> tuple[Mastery, ...]:
    """Each item counts once. Units come in order, and then the topics furthest along."""
    answered, troubled = answered_twice(study.db), with_open_mistakes(study.db)
    unit_of = _units_by_item(study)
    units: dict[str, Counter[str]] = {unit: Counter() for unit in unit_of.values()}
    topics: dict[str, Counter[str]] = defaultdict(Counter)
    for item in study.catalog.items():
        if not item.topics:
            continue
        is_question = item.kind is StepKind.QUESTIONS
        twice = answered.get(item.id) if is_question else solved_twice(study.db, item.id)
        mastered = twice and item.id not in troubled
        unit = unit_of.get((item.kind, item.id))
        levels = units[unit] if unit else topics[slug(item.topics[0])]
        levels["mastered" if mastered else "new" if twice is None else "begun"] += 1

    def rows(groups: dict[str, Counter[str]], *, is_unit: bool) -> list[Mastery]:
        return [
            Mastery(name, n["mastered"], n["begun"], n.total(), is_unit)
            for name, n in groups.items()
            if n
        ]

    ranked = sorted(
        rows(topics, is_unit=False),
        key=lambda t: (-t.mastered / t.total, -t.begun / t.total, t.topic),
    )
    return (*rows(units, is_unit=True), *ranked)


def _units_by_item(study: Study) -> dict[tuple[StepKind, str], str]:
    """The unit that first sets each drill and kind of question. Problems go by their pattern."""
    plan = Plan(study, DEFAULT_PLAN)
    found: dict[tuple[StepKind, str], str] = {}
    for unit in units_of(plan):
        days = (plan.day(number) for number in unit.days if plan.is_built_in(number))
        for step in (step for day in days if day for step in day.steps):
            for name in [step.id] if step.kind is StepKind.DRILL else step.questions:
                found.setdefault((step.kind, name), unit.title)
    return found


def _first_tries(study: Study, today: date) -> tuple[int, tuple[FirstTries, ...]]:
    """Return the length of a period in days, and the periods. The last one ends today."""
    daily = first_tries_by_day(study.db, today)
    if not daily:
        return 1, ()
    age = (today - daily[0][0]).days
    length = next((days for days in PERIODS if age // days < MOST_PERIODS), max(PERIODS))
    passed: Counter[int] = Counter()
    tried: Counter[int] = Counter()
    for day, passes, tries in daily:
        ago = (today - day).days // length
        passed[ago] += passes
        tried[ago] += tries
    return length, tuple(
        FirstTries(today - timedelta(days=(ago + 1) * length - 1), passed[ago], tried[ago])
        for ago in reversed(range(min(age // length + 1, MOST_PERIODS)))
    )


def _claims(study: Study) -> Claims:
    orders: Counter[int | None] = Counter()
    for claim, measured, count in claims_measured(study.db):
        with suppress(Refused):  # an imported claim may be any text
            orders[Measurement.from_json(measured).time_order(claim)] += count
    return Claims(right=orders[0], too_low=orders[1], cautious=orders[-1])
