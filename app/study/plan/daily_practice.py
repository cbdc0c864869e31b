"""The day that is offered once a plan is finished: a fresh draw that leans on weak spots."""

import random
from datetime import timedelta
from pathlib import Path

from app.study.context import Study
from app.study.plan.days import Day, Step
from app.study.plan.plans import DEFAULT_PLAN, Plan
from app.study.plan.step_kinds import StepKind
from db.queries.attempts import tried_between
from db.queries.mistakes import days_with_mistakes, recurring
from drills.core.exercise import SOLUTIONS

PRACTICE = "practice"
LOOK_BACK = timedelta(days=90)
HARD = "hard"
WEIGHT_OF_A_BAD_DAY = 4
WEIGHT_OF_THE_UNTRIED = 0.1


def practice_day(study: Study, plan: Plan) -> Day:
    """Only earlier days weigh in, so the set stays the same all day."""
    today = study.today
    trouble = days_with_mistakes(study.db, today - LOOK_BACK, today)
    tried = tried_between(study.db, today - LOOK_BACK, today)
    scope = f"{PRACTICE}/{today}"

    def draw(names: list[str]) -> list[str]:
        def luck(name: str) -> float:
            weight = (
                1 if name in tried else WEIGHT_OF_THE_UNTRIED
            ) + WEIGHT_OF_A_BAD_DAY * trouble.get(name, 0)
            return random.Random(f"{today} {name}").expovariate(weight)

        return sorted(names, key=luck)

    # The question catalogue would load NumPy; the built-in plan names every kind.
    taught = Plan(study, DEFAULT_PLAN).built_in_days()
    asked = draw([kind for day in taught for step in day.steps for kind in step.questions])[:5]
    steps = [Step(StepKind.QUESTIONS, "weak-spots", scope, tuple(asked))]
    catalog = study.catalog
    kinds = catalog.exercise_kinds()
    codes = recurring(study.db, today - LOOK_BACK, today)
    for kind in (StepKind.DRILL, StepKind.PROBLEM):
        drawn = draw([name for name in kinds if kinds[name] is kind])
        # Elsewhere first, which shows whether the misconception has gone or only been learnt round.
        by_trouble = sorted(drawn, key=lambda name: (name not in tried, name in trouble))
        tempting = (
            name for name in by_trouble if codes and _invites(catalog.exercise_folders[name], codes)
        )
        untried = (name for name in drawn if kind is StepKind.PROBLEM and name not in tried)
        hard = (name for name in untried if catalog.exercise(name).difficulty == HARD)
        picked = [next(tempting, ""), next(hard, "") if plan.name == DEFAULT_PLAN else ""]
        if not all(picked):
            picked.insert(0, next(iter(drawn), ""))
        names = list(dict.fromkeys(filter(None, [*picked, *drawn])))[:2]
        steps += [Step(kind, name, scope) for name in names]
    return Day(PRACTICE, str(today), len(plan) + 1, "Practice from your weak spots", tuple(steps))


def _invites(folder: Path, codes: list[str]) -> bool:
    """Whether one of these is a known way to get it wrong. Parsing would slow the launch."""
    path = folder / SOLUTIONS
    written = path.read_bytes() if path.exists() else b""
    return any(f'"{code}"'.encode() in written for code in codes)


def is_practice(step: Step) -> bool:
    return step.scope.startswith(f"{PRACTICE}/")
