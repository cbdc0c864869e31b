"""Recording an attempt, and all that follows from it: mistakes, credit and steps."""

import re
from dataclasses import asdict, dataclass
from typing import Any

from app.study.context import Study
from app.study.plan import steps
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.study.practice.grading import GradedAttempt
from app.study.practice.same_code import is_same_code
from app.study.review import clearing, refuted, schedule
from app.study.review.due_reviews import ENDLESS, UNNAMED
from db.models import Attempt, Card, CardEvent, Measured
from db.states import CardEventKind, CardState, Origin
from db.store import Store
from drills.core.exercise import Exercise
from drills.core.verdict import Finding, Verdict
lazy from algorithms.complexity.measurement import Measurement

# Like a syntax error, these come of unfinished typing, not of a misconception.
TYPING_SLIPS = ("NotImplementedError", "NameError", "ImportError", "ModuleNotFoundError")
# These may come of either, so they are filed only when the grader has a name for them.
UNNAMED_SLIPS = ("AttributeError", "UnboundLocalError")
NOT_WRITTEN = re.compile(r"raise NotImplementedError|\bpass\b|\.\.\.|#.*|\s")
PASSES_COMPARED, FAILURES_COMPARED = 10, 30
MOST_REPLAYS = 10


@dataclass(frozen=True)
class RecordedAttempt:
    attempt: str
    filed: Finding | None = None
    # How often the filed mistake has now been made.
    times: int = 0
    cleared: tuple[str, ...] = ()
    first_pass_today: bool = False
    # The same code as an earlier pass, while mistakes wait for a fresh solve.
    rerun_in_vain: bool = False


def record(
    study: Study,
    graded: GradedAttempt,
    step: Step | None = None,
    *,
    from_blank: bool = False,
    reviewing: bool = False,
    finished: bool = True,
) -> RecordedAttempt:
    """In a review, `ratings.rate` rates the pass. Code that is not `finished` files nothing."""
    exercise, verdict = graded.exercise, graded.verdict
    filed = mistake_in(graded) if finished else None
    real_try = verdict.passed or filed is not None
    with study.writing() as store:
        tried_today = store.first(Attempt, exercise=exercise.id, day=store.today, first_try=True)
        passes = store.find(Attempt, exercise=exercise.id, status="pass", limit=PASSES_COMPARED)
        # Running an earlier day's answer again shows nothing about today's memory.
        rerun = not from_blank and any(is_same_code(old.source, graded.source) for old in passes)
        is_repeat = filed is not None and _was_filed(store, graded, from_blank, passes)
        attempt = store.add(
            Attempt(
                exercise=exercise.id,
                status=verdict.status,
                mistake=filed.code if filed else "",
                first_try=real_try and not tried_today and not rerun,
                aided=rerun or clearing.was_aided(store, exercise.id),
                from_blank=from_blank,
                seed=graded.seed,
                source=graded.source,
                verdict=asdict(verdict),
            )
        )
        if filed and not is_repeat:
            times = file_mistake(store, exercise.id, filed, Origin.GRADER, attempt.id)
            return RecordedAttempt(attempt.id, filed, times)
        if not verdict.passed:
            return RecordedAttempt(attempt.id)
        cleared = () if reviewing or rerun else clearing.for_pass(store, attempt)
        first_pass = not passes or passes[0].day != store.today
        waiting = rerun and any(
            not clearing.is_fresh(store, c) for c in clearing.open_mistakes(store, exercise.id)
        )
    if not reviewing:
        steps.complete(study, StepKind(exercise.kind), exercise.id, step)
    return RecordedAttempt(
        attempt.id, cleared=cleared, first_pass_today=first_pass, rerun_in_vain=waiting
    )


def file_mistake(store: Store, exercise: str, finding: Finding, origin: str, cause: str) -> int:
    """Return how often it has now been made."""
    made = CardEvent(
        exercise=exercise,
        mistake=finding.code,
        kind=CardEventKind.MADE,
        form=origin,
        cause=cause,
        text=finding.title,
    )
    schedule.log(store, made)
    card = store.card(exercise, finding.code)
    return card.count if card else 0


def record_measurement(study: Study, attempt: str, measurement: Measurement) -> None:
    """An unaided solve that proves fast enough clears "too slow"."""
    growth = measurement.growth or ""
    with study.writing() as store:
        store.add(Measured(attempt=attempt, growth=growth, measurement=asdict(measurement)))
        refuted.file_claims(store, attempt)
        solve = store.first(Attempt, id=attempt)
        exercise = solve and study.catalog.find_exercise(solve.exercise)
        best = exercise.best if exercise else None
        if solve and not solve.aided and measurement.is_fast_enough(best):
            clearing.clear_earlier_mistakes(store, solve.exercise, "measured", attempt)


def replays(study: Study, exercise: Exercise) -> list[str]:
    """Return the inputs that caught the learner on this exercise's open mistakes."""
    with study.reading() as store:
        cards = store.find(Card, exercise=exercise.id, state=CardState.OPEN, limit=MOST_REPLAYS)
        caught = store.find(Attempt, id=[card.cause for card in cards])
    examples = (Verdict.from_json(attempt.verdict).example for attempt in caught)
    return [example.replay for example in examples if example and example.replay]


def has_passed(study: Study, exercise: Exercise, *, from_blank_today: bool = False) -> bool:
    with study.reading() as store:
        only: dict[str, Any] = {"from_blank": True, "day": store.today} if from_blank_today else {}
        return store.first(Attempt, exercise=exercise.id, status="pass", **only) is not None


def mistake_in(graded: GradedAttempt) -> Finding | None:
    verdict = graded.verdict
    raised = verdict.example and verdict.example.raised
    if verdict.excused:
        return None
    if verdict.status in ("pass", "error") or (raised and raised.kind in TYPING_SLIPS):
        return None
    if NOT_WRITTEN.sub("", graded.source) == NOT_WRITTEN.sub("", graded.exercise.starter):
        return None
    if verdict.findings:
        return verdict.findings[0]
    if raised and raised.kind in UNNAMED_SLIPS:
        return None
    if verdict.status == "timeout":
        return Finding(ENDLESS, "It never finishes", verdict.summary)
    return Finding(UNNAMED, "Wrong on an input", verdict.summary)


def _was_filed(
    store: Store, graded: GradedAttempt, from_blank: bool, passes: list[Attempt]
) -> bool:
    """The same code counts again only if it is written anew on a later day."""
    name = graded.exercise.id
    failures = store.find(Attempt, exercise=name, having="mistake", limit=FAILURES_COMPARED)
    same = next((old for old in failures if is_same_code(old.source, graded.source)), None)
    if same is None:
        return False
    was_fixed = bool(passes) and passes[0].stamp > same.stamp
    return same.day == store.today or not (was_fixed or (from_blank and not same.from_blank))
