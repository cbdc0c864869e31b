from app.study.plan import steps
from app.study.plan.today import today
from app.study.practice import attempts
from app.study.progress.day_summary import summarise
from app.study.review import clearing, schedule
from db.models import CardEvent
from drills.core.verdict import Finding


def make(study, exercise, title):
    with study.writing() as store:
        attempts.file_mistake(store, exercise, Finding("other", title, ""), "grader", "")


def test_a_day_is_summed_up_over_all_its_sittings(study, set_now):
    set_now("2027-03-01T12:00")
    make(study, "entropy", "Before the day began")
    set_now("2027-03-02T12:00")
    day = today(study).day
    steps.record_time(study, day.steps[0].key, "lesson", 300)
    make(study, "softmax", "Made twice")
    make(study, "softmax", "Made twice")
    make(study, "sigmoid", "Withdrawn")
    set_now("2027-03-03T12:00")
    steps.record_time(study, day.steps[1].key, "questions", 120)
    make(study, "logit", "Made today")
    with study.writing() as store:
        clearing.clear_earlier_mistakes(store, "softmax", "solve", "")
        schedule.undo(store, store.first(CardEvent, exercise="sigmoid"))
    for step in day.steps:
        steps.mark(study, step, "skipped" if step is day.steps[-1] else "done")

    summary = summarise(study, day, today(study))

    assert (summary.done, summary.skipped) == (day.steps[:-1], day.steps[-1:])
    assert summary.minutes == 7
    assert summary.made == (("softmax", "Made twice"), ("logit", "Made today"))
    assert summary.cleared == (("softmax", "Made twice"),)
    assert [review.exercise for review in summary.tomorrow.reviews] == ["logit"]
    assert summary.now.day.number == 2
