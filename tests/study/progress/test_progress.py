from dataclasses import asdict
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.complexity.measurement import Measurement
from app.study.mistakes import journal
from app.study.mistakes.journal import Entry
from app.study.plan import steps
from app.study.plan.today import today
from app.study.practice import attempts
from app.study.progress.statistics import Claims, longest_run, progress
from app.study.review import schedule
from db.models import Answer, Attempt, Card, CardEvent, Measured
from drills.core.verdict import Finding
from tests.study import learner

START = date(2027, 3, 1)


@pytest.fixture
def on_day(set_now):
    def go(number):
        set_now(f"{START + timedelta(days=number)}T12:00")

    go(0)
    return go


def shown(study):
    return progress(study, today(study))


def attempt(study, exercise="softmax", status="pass", **columns):
    columns = {"seed": 0, "source": f"# {study.today}", "verdict": {}, "first_try": True} | columns
    with study.writing() as store:
        return store.add(Attempt(exercise=exercise, status=status, **columns)).id


def make_mistake(study, exercise="softmax"):
    with study.writing() as store:
        attempts.file_mistake(store, exercise, Finding("no-shift", "No shift", ""), "journal", "")


def mastered_and_begun(study, topic="Softmax and its losses"):
    found = next(row for row in shown(study).mastery if row.topic == topic)
    return found.mastered, found.begun


@given(st.sets(st.integers(0, 25)))
def test_the_longest_run_is_what_a_brute_force_finds(numbers):
    runs = [n for n in range(27) for start in numbers if set(range(start, start + n)) <= numbers]
    days = [START + timedelta(days=number) for number in sorted(numbers)]
    assert longest_run(days) == max(runs, default=0)


def test_a_break_ends_the_streak_and_leaves_the_longest(study, on_day):
    for day in (0, 1, 2, 5):
        on_day(day)
        attempt(study)
    steps.record_time(study, "review", "review", 600)
    on_day(6)
    now = shown(study)
    assert (now.streak, now.longest_streak, now.days_studied) == (1, 3, 4)
    assert list(now.calendar.values()) == [0, 0, 0, 10]
    assert (now.minutes_in_last(1), now.minutes_in_last(7)) == (0, 10)


def test_a_clock_that_jumped_back_shows_no_future(study, on_day):
    on_day(9)
    attempt(study)
    steps.record_time(study, "review", "review", 600)
    on_day(0)
    now = shown(study)
    assert (now.days_studied, now.calendar, now.first_tries) == (0, {}, ())


def test_mastery_takes_a_second_unaided_solve_and_ends_with_a_new_mistake(study, on_day):
    learner.attempt(study, "softmax", source="first")
    learner.attempt(study, "softmax", source="the same day")
    on_day(1)
    learner.attempt(study, "softmax", source="first")
    attempt(study, aided=True)
    assert mastered_and_begun(study) == (0, 1)
    on_day(2)
    attempt(study, source="first", from_blank=True)
    assert mastered_and_begun(study) == (1, 0)
    make_mistake(study)
    assert mastered_and_begun(study) == (0, 1)


def test_questions_count_towards_their_unit(study, on_day):
    kind = study.catalog.questions()["softmax-entry"]
    texts = dict.fromkeys(("prompt", "typed", "expected", "working"), "")
    for day, right, expected in ((0, True, (0, 1)), (1, False, (0, 1)), (2, True, (1, 0))):
        on_day(day)
        with study.writing() as store:
            store.add(Answer(question=kind.id, seed=0, right=right, **texts))
        assert mastered_and_begun(study) == expected


def test_everything_counts_once_and_a_problem_by_its_pattern(study):
    attempt(study, exercise="running-sum")
    assert mastered_and_begun(study, "prefix-sums") == (0, 1)
    countable = [item for item in study.catalog.items() if item.topics]
    assert sum(row.total for row in shown(study).mastery) == len(countable)


def test_first_tries_go_by_day_and_later_by_week(study, on_day):
    attempt(study, status="fail")
    attempt(study, first_try=False)
    on_day(2)
    attempt(study, "an exercise that was removed")
    assert [(p.passed, p.tried) for p in shown(study).first_tries] == [(0, 1), (0, 0), (1, 1)]
    on_day(34)
    later = shown(study)
    assert later.period_days == 7
    assert [p.tried for p in later.first_tries] == [2, 0, 0, 0, 0]
    assert later.first_tries[0].since == START


def test_claims_count_only_when_measured_and_as_last_edited(study, on_day):
    pairs = ("n+m", "O(n)"), ("n", "O(n^2)"), ("n^2", "O(n)"), ("n", ""), ("", "O(n)")
    for claim, growth in pairs:
        solve = attempt(study, "running-sum")
        with study.writing() as store:
            store.add(
                Measured(
                    attempt=solve, growth=growth, measurement=asdict(Measurement(growth or None))
                )
            )
        last = journal.save(study, Entry("running-sum", complexity=claim, attempt=solve))
    assert shown(study).claims == Claims(right=1, too_low=1, cautious=1)
    for claim in ("n^3", "n"):
        journal.save(study, Entry("running-sum", complexity=claim, attempt=solve, key=last.key))
    assert shown(study).claims == Claims(right=2, too_low=1, cautious=1)


def test_a_pile_of_reviews_is_spread_over_the_week_within_the_budget(study, on_day):
    for number in range(10):
        make_mistake(study, f"Elsewhere {number}")
    assert [len(day.reviews) for day in shown(study).coming] == [0, 3, 3, 3, 1, 0, 0]
    on_day(14)
    assert [day.minutes for day in shown(study).coming] == [30, 30, 30, 10, 0, 0, 0]
    with study.writing() as store:
        for card in store.find(Card):
            schedule.log(
                store, CardEvent(exercise=card.exercise, mistake="no-shift", kind="dismiss")
            )
    assert not any(day.reviews for day in shown(study).coming)


def test_a_skipped_step_finishes_a_day_but_is_not_done(study):
    first, *others = today(study).day.steps
    steps.mark(study, first, "skipped")
    for step in others:
        steps.mark(study, step, "done")
    plan = shown(study).plan
    assert (plan.days_finished, plan.steps_done) == (1, len(others))
    assert plan.states[:3] == ("finished", "current", "new")


def test_stats_prints_the_charts_or_one_record(study, cli, on_day):
    attempt(study)
    steps.record_time(study, "review", "review", 1800)
    (record,) = cli("stats", "--json").records
    assert record["calendar"] == [{"day": "2027-03-01", "minutes": 30}]
    assert (record["streak"], record["minutes"]["week"], len(record["coming"])) == (1, 30, 7)
    printed = cli("stats").stdout
    assert "100%  1 of 1 first runs" in printed
    assert "Mastered: right unaided" in printed
