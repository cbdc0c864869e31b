import random
import time
from datetime import date, timedelta

import pytest

from app.study.context import Study
from app.study.mistakes import journal, mistake_book
from app.study.plan import steps
from app.study.plan.plans import DEFAULT_PLAN, Plan
from app.study.plan.step_kinds import StepKind
from app.study.plan.stopwatch import Stopwatch
from app.study.plan.today import REVIEW, today
from app.study.review import ratings
from tests.study.learner import attempt, finish


def suggested_minutes(now):
    return sum(r.minutes for r in now.reviews) + sum(o.minutes for o in now.offers if o.suggested)


def test_steps_go_in_any_order_and_a_skipped_one_stays_on_offer(study):
    first = today(study)
    for offer in reversed(first.offers):
        steps.mark(study, offer.step, "skipped" if offer.step.id == "overflow" else "done")
    second = today(study)
    assert (first.day.number, second.day.number) == (1, 2)
    assert [offer.step.id for offer in second.skipped] == ["overflow"]
    steps.complete(study, StepKind.EXPERIMENT, "overflow")
    assert today(study).skipped == ()


def test_estimates_follow_the_learners_own_times(study):
    for day in list(Plan(study, DEFAULT_PLAN).days(2))[:3]:
        steps.record_time(study, day.steps[0].key, "lesson", 16 * 60)
        steps.mark(study, day.steps[0], "done")
    assert today(study).offers[0].minutes == 16


def test_idle_time_is_left_out():
    watch = Stopwatch(0)
    for moment in (10, 70, 5000, 5005):
        watch.touch(moment)
    assert watch.take() == 75


@pytest.fixture
def move_to(monkeypatch):
    def move(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield move
    monkeypatch.undo()
    time.tzset()


def test_a_late_night_is_one_study_day_wherever_the_learner_moves(
    study, cli, set_now, move_to, tmp_path
):
    move_to("KST-9")
    for moment in ("2027-03-01T23:30", "2027-03-02T01:00"):
        set_now(moment)
        journal.save(study, journal.Entry("Ransom Note", reason="off-by-one"))
        assert (today(study).streak, today(study).reviews_due) == (1, 0)
    move_to("WIB-7")
    set_now("2027-03-02T09:00")
    assert (today(study).streak, today(study).reviews_due) == (1, 1)
    cli("export", tmp_path / "journal.csv")
    assert (tmp_path / "journal.csv").read_text(encoding="utf-8").count("2027-03-01") == 2
    set_now("2027-03-03T04:00")
    assert today(study).streak == 0


def test_sixty_due_after_a_break_still_fit_the_budget(study, set_now):
    set_now("2027-03-01T10:00")
    pairs = {(e.id, wrong.mistake) for e in study.catalog.exercises() for wrong in e.known_wrong}
    for name, code in sorted(pairs)[:60]:
        attempt(study, name, code)
    set_now("2027-03-15T10:00")
    now = today(study)
    assert now.reviews_due == 60
    assert sum(item.minutes for item in now.reviews) == 30
    assert suggested_minutes(now) <= 90
    assert any(offer.suggested for offer in now.offers)
    for item in now.reviews:
        ratings.rate(study, item, 3, succeeded=True)
    assert today(study).reviews == ()


@pytest.mark.slow
def test_a_finished_plan_offers_practice_on_weak_spots(study, set_now):
    plan = Plan(study, DEFAULT_PLAN)
    finish(study, *plan.days())
    drawn = []
    for day in range(1, 15):
        set_now(f"2027-03-{day:02}T10:00")
        before = today(study)
        attempt(study, "sigmoid", "no-shift")
        assert before.plan_finished
        assert today(study).day == before.day
        drawn += [step.id for step in before.day.steps if step.kind is StepKind.DRILL]
    assert max(drawn, key=drawn.count) == "sigmoid"


def test_faulty_settings_fall_back_one_by_one_and_are_kept(ready_home):
    path = ready_home / "settings.toml"
    path.write_text('budget_minutes = "lots"\ntab_size = 2\n')
    with Study() as study:
        assert (study.settings.budget_minutes, study.settings.tab_size) == (90, 2)
        assert "budget_minutes must be" in study.notices[0]
        study.change_settings(wrap="on")
    assert "lots" in path.with_suffix(".faulty.toml").read_text()
    assert (Study().settings.wrap, Study().settings.tab_size, Study().notices) == (True, 2, [])


@pytest.mark.slow
def test_over_200_days_nothing_exceeds_the_budget_and_every_mistake_comes_back(study, set_now):
    luck = random.Random(7)
    start = date(2027, 3, 1)
    breaks = {*range(9, 23), *range(60, 90), *range(130, 137)}
    waiting = set()

    def slip(name, chance):
        if slipped := luck.random() < chance:
            code = luck.choice(study.catalog.exercise(name).known_wrong).mistake
            attempt(study, name, code)
            waiting.add((name, code))
        return slipped

    for number in range(200):
        if number in breaks or number % 7 == 6:
            continue
        set_now(f"{start + timedelta(number)}T19:00")
        # The last weeks bring no new mistakes, so that each has time to come back.
        chance = 0.4 if number < 150 else 0
        now = today(study)
        assert 0 < suggested_minutes(now) <= now.budget
        assert now.plan_finished or sum(r.minutes for r in now.reviews) <= now.budget / 3
        for item in now.reviews:
            waiting -= {(item.exercise, code) for code in item.mistakes}
            if item.form == "solve":
                slip(item.exercise, chance / 2)
            proposed = ratings.propose(study, item, luck.random() > chance / 4, item.minutes * 50)
            ratings.rate(study, item, proposed, succeeded=proposed > 1)
        steps.record_time(study, REVIEW, REVIEW, 60 * sum(r.minutes for r in now.reviews))
        for offer in now.offers:
            if offer.suggested and offer.step.kind.is_exercise:
                slip(offer.step.id, chance)
                attempt(study, offer.step.id, step=offer.step)
            elif offer.suggested:
                steps.mark(study, offer.step, "done")
    book = mistake_book.find(study, mistake_book.Filter())
    assert today(study).plan_finished
    assert len(book) > 50
    assert waiting <= {(m.exercise, m.code) for m in book if m.state == "cleared"}
    assert all(m.state == "cleared" for m in book)


def test_own_days_keep_the_place_when_one_is_deleted_and_are_not_ticked_early(study):
    folder = study.home.plans / DEFAULT_PLAN
    folder.mkdir(parents=True)
    for name in ("15-a", "16-b", "17-c"):
        (folder / f"{name}.md").write_text(f"---\nsteps:\n- drill: softmax\n---\n# {name}")
    attempt(study, "softmax")
    attempt(study, "softmax")
    steps.start_at(study, Plan(study, DEFAULT_PLAN), 15)
    assert today(study).day.title == "15-a"
    attempt(study, "softmax")
    (folder / "15-a.md").unlink()
    assert today(study).day.title == "16-b"
