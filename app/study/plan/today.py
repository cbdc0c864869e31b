"""Today: the reviews and the plan's next steps that fit the day's budget."""

from dataclasses import dataclass
from datetime import date

from app.study.context import Study
from app.study.plan import position
from app.study.plan.days import Day, Step
from app.study.plan.estimates import nominal_minutes, paces
from app.study.review import due_reviews
from app.study.review.due_reviews import Review
from db.queries.activity import seconds_by_kind, streak
from db.queries.reviews import count_reviews_done, due_cards
from db.queries.steps import recent_marks
from db.states import StepState
lazy from app.study.plan.daily_practice import practice_day

REVIEW = "review"
MOST_SKIPPED_SHOWN = 3


@dataclass(frozen=True)
class PlannedStep:
    step: Step
    # open, done, overruled or skipped
    state: str
    minutes: int
    # Open, and within what is left of the budget.
    suggested: bool = False

    @property
    def done(self) -> bool:
        return self.state in position.DONE


@dataclass(frozen=True)
class Today:
    date: date
    day: Day
    days_in_plan: int
    plan_finished: bool
    offers: tuple[PlannedStep, ...]
    # The latest steps that were skipped on other days.
    skipped: tuple[PlannedStep, ...]
    reviews: tuple[Review, ...]
    # All that are due, those in `reviews` among them.
    reviews_due: int
    reviews_done: int
    streak: int
    minutes: int
    budget: int

    @property
    def next_step(self) -> Step | None:
        return next((offer.step for offer in self.offers if offer.state == StepState.OPEN), None)

    @property
    def heading(self) -> str:
        if self.plan_finished:
            return self.day.title
        return f"Day {self.day.number} of {self.days_in_plan} · {self.day.title}"


def today(study: Study) -> Today:
    now, budget = study.today, study.settings.budget_minutes
    plan = position.active_plan(study)
    planned = position.current_day(study, plan)
    day = planned or practice_day(study, plan)

    seconds = seconds_by_kind(study.db, now)
    reviews_done, charged = count_reviews_done(study.db, now)
    # A quick review is charged its estimate, or finishing early would only bring more of them.
    on_reviews = max(charged, seconds.get(REVIEW, 0) / 60)
    left = budget - on_reviews - sum(s for kind, s in seconds.items() if kind != REVIEW) / 60
    for_reviews = min(left, budget / 3 - on_reviews) if planned else left
    due = due_reviews.in_order(study, due_cards(study.db, now))
    reviews = due_reviews.fitting(study, due, for_reviews)
    left -= sum(review.minutes for review in reviews)

    marks = recent_marks(study.db)
    pace = paces(marks)
    states = position.states_in(study, day.scope)

    def minutes(step: Step) -> int:
        # A step longer than a day's share spans several sittings.
        expected = nominal_minutes(study, step) * pace.get(step.kind, 1)
        return max(1, min(round(expected), budget * 2 // 3))

    offers = []
    for step in day.steps:
        state = states.get(step.key, StepState.OPEN)
        left -= minutes(step) if state == StepState.OPEN and not step.is_alternative else 0
        offers.append(
            PlannedStep(step, state, minutes(step), suggested=state == StepState.OPEN and left >= 0)
        )

    keys = [key for key, _, state, _ in marks if state == StepState.SKIPPED and key not in states]
    keys = [key for key in keys if key.startswith(f"{plan.name}/")][:MOST_SKIPPED_SHOWN]
    skipped = _listed_once(position.steps_with_keys(plan, keys, near=day.number), day)
    return Today(
        date=now,
        day=day,
        days_in_plan=len(plan),
        plan_finished=planned is None,
        offers=tuple(offers),
        skipped=tuple(PlannedStep(step, StepState.SKIPPED, minutes(step)) for step in skipped),
        reviews=reviews,
        reviews_due=len(due),
        reviews_done=reviews_done,
        streak=streak(study.db, now),
        minutes=round(sum(seconds.values()) / 60),
        budget=budget,
    )


def _listed_once(skipped: list[Step], day: Day) -> list[Step]:
    """Leave out what the day offers anyway. Each day's lesson is its own, though named alike."""
    listed = {(step.kind, step.id) for step in day.steps}
    kept = []
    for step in skipped:
        if not step.kind.is_named or (step.kind, step.id) not in listed:
            listed.add((step.kind, step.id))
            kept.append(step)
    return kept
