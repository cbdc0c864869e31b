from datetime import date

import pytest

from algorithms.complexity.measurement import Measurement
from app.study.context import Study
from app.study.home import Home
from app.study.mistakes import journal, mistake_book
from app.study.mistakes.mistake_book import Filter
from app.study.mistakes.patterns import patterns
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.study.plan.today import today
from app.study.practice import attempts, hints, questions
from app.study.review import due_reviews, ratings, schedule
from app.study.review.schedule import AGAIN, EASY, GOOD, HARD
from app.study.transfer.exporting import export
from app.study.transfer.json_import import merge
from db.models import Card
from tests.study.learner import attempt


@pytest.fixture(autouse=True)
def on_day(set_now):
    def go(day):
        set_now(f"2027-03-{day:02}T10:00")

    go(1)
    return go


def states(study):
    return {m.code: m.state for m in mistake_book.find(study, Filter())}


def due(study):
    return [(item.form, item.exercise) for item in today(study).reviews]


def test_a_repeat_raises_the_count_and_it_is_due_on_the_next_study_day(study, on_day):
    attempt(study, "softmax", "no-shift")
    assert attempt(study, "softmax", "no-shift").times == 2
    assert due(study) == []
    assert [(m.count, m.due) for m in mistake_book.find(study, Filter())] == [(2, date(2027, 3, 2))]
    on_day(2)
    assert due(study) == [("mend", "softmax")]


def test_only_an_unaided_new_pass_on_a_later_day_clears(study, on_day):
    attempt(study, "softmax", "no-shift")
    attempt(study, "softmax", source="the fix")
    on_day(2)
    attempt(study, "softmax", source="the fix")
    hints.next_hint(study, study.catalog.exercise("softmax"))
    attempt(study, "softmax")
    assert states(study) == {"no-shift": "open"}
    on_day(3)
    assert attempt(study, "softmax").cleared
    assert states(study) == {"no-shift": "cleared"}
    attempt(study, "softmax", "no-shift")
    assert states(study) == {"no-shift": "open"}


def test_mending_leads_to_one_solve_that_serves_every_mistake(study, on_day):
    attempt(study, "softmax", "no-shift")
    attempt(study, "softmax", "wrong-axis")
    on_day(2)
    for mend in today(study).reviews:
        assert not ratings.rate(study, mend, EASY, succeeded=True).cleared
    on_day(20)
    (solve,) = today(study).reviews
    assert (solve.form, len(solve.mistakes)) == ("solve", 2)
    assert attempts.replays(study, study.catalog.exercise("softmax")) == ["[1, 2]"] * 2
    assert len(ratings.rate(study, solve, GOOD, succeeded=True).cleared) == 2
    assert due(study) == []


def test_a_rating_can_be_changed_undone_or_dismissed(study, on_day):
    attempt(study, "softmax", "no-shift")
    on_day(2)
    (item,) = today(study).reviews
    again = ratings.rate(study, item, AGAIN, succeeded=False)
    easy = ratings.rate(study, item, EASY, succeeded=False, instead_of=again)
    assert easy.due > again.due
    assert today(study).reviews_done == 1
    ratings.undo(study, easy)
    assert (today(study).reviews, today(study).reviews_done) == ((item,), 0)
    ratings.dismiss(study, item)
    assert (states(study), due(study)) == ({"no-shift": "dismissed"}, [])


def test_the_proposal_follows_verdict_hints_and_time(study, on_day):
    attempt(study, "softmax", "no-shift")
    on_day(2)
    solve = due_reviews.Review("solve", "softmax", ("no-shift",), 6)
    proposals = [ratings.propose(study, solve, True, seconds) for seconds in (60, 300, 3000)]
    assert proposals == [EASY, GOOD, HARD]
    assert ratings.propose(study, solve, False, 60) == AGAIN
    hints.next_hint(study, study.catalog.exercise("softmax"))
    assert ratings.propose(study, solve, True, 60) == HARD
    attempt(study, "softmax", "no-shift")
    assert ratings.propose(study, solve, True, 60) == AGAIN
    assert not ratings.rate(study, solve, EASY, succeeded=True).cleared


def test_a_clean_solve_comes_back_more_rarely(study, on_day, set_now):
    attempt(study, "softmax")
    on_day(5)
    assert due(study) == []
    for day, form in (("03-09", "mend"), ("06-01", "solve")):
        set_now(f"2027-{day}T10:00")
        assert due(study) == [(form, "softmax")]
        ratings.rate(study, today(study).reviews[0], HARD, succeeded=True)


def test_a_missed_question_comes_back_fresh_and_a_right_answer_clears_it(study, on_day):
    posed = questions.pose(study, "softmax-entry")
    slip = posed.question.slips[0]
    assert (
        questions.answer(study, posed, "what?", Step(StepKind.QUESTIONS, "q")).status == "unclear"
    )
    assert (
        questions.answer(study, posed, slip.answer, Step(StepKind.QUESTIONS, "q")).finding
        == slip.finding
    )
    assert (
        mistake_book.evidence(study, "softmax-entry", slip.finding.code).advice
        == slip.finding.advice
    )
    on_day(2)
    (item,) = today(study).reviews
    assert item.form == "question"
    assert ratings.rate(study, item, GOOD, succeeded=True).cleared


def test_a_problem_solved_elsewhere_is_self_rated_and_follows_its_entry(study, on_day):
    entry = journal.save(study, journal.Entry("Ransom Note", reason="Off by one"))
    on_day(2)
    assert due(study) == [("self", "Ransom Note")]
    journal.save(study, journal.Entry("Ransom Note", reason="duplicates", key=entry.key))
    assert states(study) == {"duplicates": "open"}
    journal.delete(study, entry)
    assert states(study) == {}


def test_the_learner_can_change_a_diagnosis(study):
    recorded = attempt(study, "running-sum", "off-by-one")
    exercise = study.catalog.exercise("running-sum")
    misread = next(found for found in mistake_book.diagnoses(exercise) if found.code == "misread")
    mistake_book.rediagnose(study, recorded.attempt, misread)
    assert states(study) == {"misread": "open"}
    assert journal.prefilled(study, exercise).reason == "misread"


def test_a_late_success_earns_a_longer_gap(study, on_day):
    gaps = []
    for name, day in (("softmax", 2), ("sigmoid", 16)):
        on_day(1)
        attempt(study, name, "no-shift")
        on_day(day)
        rated = ratings.rate(
            study, due_reviews.Review("mend", name, ("no-shift",), 1), GOOD, succeeded=True
        )
        gaps.append(rated.due - study.today)
    assert gaps[1] > gaps[0]


def test_the_log_rebuilds_every_card(study, on_day):
    for day in (1, 2, 5, 3):
        on_day(day)
        attempt(study, "softmax", "no-shift")
        attempt(study, "sigmoid")
        for item in today(study).reviews:
            ratings.rate(study, item, HARD, succeeded=True)
    before = study.db.rows("SELECT * FROM card ORDER BY 1, 2")
    with study.writing() as store:
        for card in store.find(Card):
            schedule.rebuild(store, card.exercise, card.mistake)
    assert study.db.rows("SELECT * FROM card ORDER BY 1, 2") == before


def test_the_book_filters_searches_and_shows_the_fix(study, on_day):
    attempt(study, "softmax", "no-shift", source="same\nwrong\n")
    attempt(study, "softmax", source="same\nright\n")
    attempt(study, "sigmoid", "no-shift")
    on_day(2)
    attempt(study, "running-sum", "off-by-one")
    mistake_book.annotate(
        study, mistake_book.find(study, Filter(exercise="softmax"))[0], "확률이 100%_넘침"
    )

    def found(**wanted):
        return [m.exercise for m in mistake_book.find(study, Filter(**wanted))]

    assert found(query="확률") == found(query="%_") == found(query="SHIFT softmax") == ["softmax"]
    assert found(topic="Prefix sums") == found(since=date(2027, 3, 2)) == ["running-sum"]
    assert found(reason="no-shift") == ["sigmoid", "softmax"]
    assert found(state="cleared") == []
    assert mistake_book.evidence(study, "softmax", "no-shift").diff == " same\n-wrong\n+right"
    first = patterns(study)[0]
    assert (first.exercises, first.trend) == (("sigmoid", "softmax"), "getting rarer")


def test_a_logged_mistake_counts_unless_the_judge_just_filed_it(study, on_day):
    attempt(study, "running-sum", "off-by-one")
    journal.save(study, journal.Entry("running-sum", reason="off-by-one"))
    on_day(2)
    attempt(study, "running-sum")
    on_day(9)
    journal.save(study, journal.Entry("1480. Running Sum of 1d Array", reason="off-by-one"))
    assert [(m.count, m.state) for m in mistake_book.find(study, Filter())] == [(2, "open")]


def test_one_problem_keeps_one_name(study):
    for name in ("Ransom Note", "ransom note", "ransom-note"):
        journal.save(study, journal.Entry(name, reason="duplicates"))
    assert [(m.exercise, m.count) for m in mistake_book.find(study, Filter())] == [
        ("Ransom Note", 3)
    ]


def test_too_slow_is_cleared_by_a_fast_solve_and_not_by_a_pass(study, on_day):
    journal.save(study, journal.Entry("running-sum", reason="too-slow"))
    on_day(2)
    for growth, state in (("O(n^2)", "open"), ("O(n)", "cleared")):
        solve = attempt(study, "running-sum")
        attempts.record_measurement(study, solve.attempt, Measurement(growth))
        assert states(study) == {"too-slow": state}


def test_old_code_with_a_new_comment_clears_nothing(study, on_day):
    attempt(study, "softmax", "no-shift")
    attempt(study, "softmax", source="fix = 1")
    on_day(2)
    assert attempt(study, "softmax", source="fix=1  # again\n\n").rerun_in_vain
    assert states(study) == {"no-shift": "open"}


def test_a_mistake_made_under_a_wrong_clock_still_comes_back(study, on_day, set_now):
    set_now("2037-03-01T10:00")
    attempt(study, "softmax", "no-shift")
    on_day(2)
    assert due(study) == [("mend", "softmax")]
    assert attempt(study, "softmax").cleared


def test_a_merge_does_not_clear_a_relapse_that_the_pass_knew_nothing_of(
    study, on_day, set_now, tmp_path
):
    attempt(study, "softmax", "no-shift")
    export(study, tmp_path / "before.json")
    with Study(Home(tmp_path / "other")) as other:
        merge(other, tmp_path / "before.json")
        set_now("2027-03-03T09:00")
        attempt(other, "softmax", "no-shift")
        export(other, tmp_path / "after.json")
    on_day(3)
    assert attempt(study, "softmax").cleared
    merge(study, tmp_path / "after.json")
    assert states(study) == {"no-shift": "open"}
