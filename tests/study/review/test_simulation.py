"""A learner goes through the whole plan. docs/daily-use.md states the assumptions and results."""

import random
from datetime import date, timedelta

import pytest

from app.study.plan import steps
from app.study.plan.step_kinds import StepKind
from app.study.plan.today import today
from app.study.practice import hints, questions
from app.study.review import ratings
from db.models import Card
from tests.study.learner import attempt

ERRS, FAILS_A_SHORT_REVIEW = 0.4, 0.2
SUNDAY = 6


class Learner:
    def __init__(self, study, seed):
        self.study, self.chance = study, random.Random(seed)
        self.sitting = 0
        # The sitting in which each mistake was made, and how many sittings it then waited.
        self.unmet, self.waits, self.minutes = {}, [], []

    def solve(self, name, **options):
        wrongs = [w for w in self.study.catalog.exercise(name).known_wrong if not w.convention]
        if self.chance.random() < ERRS:
            code = self.chance.choice(wrongs).mistake
            attempt(self.study, name, code, **options)
            self.unmet.setdefault((name, code), self.sitting)
        attempt(self.study, name, **options)

    def review(self, review):
        for code in review.mistakes:
            if (made := self.unmet.pop((review.exercise, code), None)) is not None:
                self.waits.append(self.sitting - made)
        right = review.form == "solve" or self.chance.random() > FAILS_A_SHORT_REVIEW
        if review.form == "solve":
            self.solve(review.exercise, from_blank=True, reviewing=True)
        elif review.form == "mend":
            hints.record_aid(self.study, review.exercise, hints.SAW_CODE)
        rating = ratings.propose(self.study, review, right, review.minutes * 60)
        ratings.rate(self.study, review, rating, succeeded=right)

    def answer(self, step):
        """One set of questions in two has a miss."""
        if self.chance.random() < 0.5:
            posed = questions.pose(self.study, self.chance.choice(step.questions))
            questions.answer(self.study, posed, None, step)
            self.unmet.setdefault((posed.kind, "other"), self.sitting)

    def sit(self):
        self.sitting += 1
        done = []
        while (now := today(self.study)).reviews:
            for review in now.reviews:
                self.review(review)
            done += now.reviews
        spent = sum(review.minutes for review in done)
        assert spent <= (now.budget if now.plan_finished else now.budget / 3)
        self.minutes += [review.minutes for review in done if not now.plan_finished]
        for offer in now.offers:
            step = offer.step
            if step.is_alternative or (now.plan_finished and not offer.suggested):
                continue
            if step.kind.is_exercise:
                self.solve(step.id, step=step)
                continue
            if step.kind is StepKind.QUESTIONS:
                self.answer(step)
            steps.mark(self.study, step, "done")
        return now


@pytest.mark.slow
def test_review_keeps_up_with_the_whole_plan(study, set_now):
    learner, day, last = Learner(study, seed=1), date(2027, 3, 1), None
    while last is None or day <= last + timedelta(days=14):
        set_now(f"{day}T10:00")
        if day.weekday() != SUNDAY:
            now = learner.sit()
            if now.day.number == now.days_in_plan:
                last = day
        day += timedelta(days=1)
    overdue = [made for made in learner.unmet.values() if learner.sitting - made >= 3]
    met = sum(wait <= 3 for wait in learner.waits) / (len(learner.waits) + len(overdue))
    with study.reading() as store:
        mistakes = store.find(Card, having="mistake")
    cleared = sum(card.state == "cleared" for card in mistakes) / len(mistakes)
    short = sum(minutes <= 2 for minutes in learner.minutes) / len(learner.minutes)
    print(
        f"{now.days_in_plan} days, {len(mistakes)} mistakes: {met=:.1%} {cleared=:.1%} {short=:.1%}"
    )
    assert met >= 0.95
    assert cleared >= 0.8
    assert short > 0.5
