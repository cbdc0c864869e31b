"""The day that is offered once a plan is finished: a fresh draw that leans on weak spots."""

import random
from datetime import timedelta

from app.study.context import Study
from app.study.plan.days import Day, Step
from app.study.plan.plans import DEFAULT_PLAN, Plan
from app.study.plan.step_kinds import StepKind
from db.queries.attempts import tried_between
from db.queries.mistakes import days_with_mistakes

PRACTICE = "practice"
LOOK_BACK = timedelta(days=90)
WEIGHT_OF_A_BAD_DAY = 4
WEIGHT_OF_THE_UNTRIED = 0.1


def practice_day(study: Study, number: int) -> Day:
    """Only earlier days weigh in, so the set stays the same all day."""
    today = study.today
    trouble = days_with_mistakes(study.db, today - LOOK_BACK, today)
    tried = tried_between(study.db, today - LOOK_BACK, today)
    scope = f"{PRACTICE}/{today}"

    def draw(names: list[str], count: int) -> list[str]:
        def luck(name: str) -> float:
            weight = (
                1 if name in tried else WEIGHT_OF_THE_UNTRIED
            ) + WEIGHT_OF_A_BAD_DAY * trouble.get(name, 0)
            return random.Random(f"{today} {name}").expovariate(weight)

        return sorted(names, key=luck)[:count]

    # The question catalogue would load NumPy; the built-in plan names every kind.
    taught = Plan(study, DEFAULT_PLAN).built_in_days()
    asked = draw([kind for day in taught for step in day.steps for kind in step.questions], 5)
    steps = [Step(StepKind.QUESTIONS, "weak-spots", scope, tuple(asked))]
    for kind in (StepKind.DRILL, StepKind.PROBLEM):
        names = [
            exercise.id for exercise in study.catalog.exercises() if exercise.kind == kind.value
        ]
        steps += [Step(kind, name, scope) for name in draw(names, 2)]
    return Day(PRACTICE, str(today), number, "Practice from your weak spots", tuple(steps))


def is_practice(step: Step) -> bool:
    return step.scope.startswith(f"{PRACTICE}/")
