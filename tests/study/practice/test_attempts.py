from algorithms.complexity.measurement import Measurement
from app.study.mistakes import journal, mistake_book
from app.study.mistakes.journal import Entry
from app.study.practice import attempts
from tests.study.learner import attempt

WRONG = "def f(x):\n    for y in x:\n        y += 1\n        return y\n"


def book(study):
    return [(m.count, m.state) for m in mistake_book.find(study, mistake_book.Filter())]


def test_the_same_code_files_its_mistake_once(study, set_now):
    set_now("2027-03-01T10:00")
    for source in (WRONG, "other = 1", WRONG, WRONG.replace(" += ", "+=") + "# why?"):
        attempt(study, "softmax", "no-shift", source)
    set_now("2027-03-02T10:00")
    assert attempt(study, "softmax", "no-shift", WRONG).filed is None
    assert book(study) == [(2, "open")]
    dedented = WRONG.replace("        return", "    return")
    assert attempt(study, "softmax", "no-shift", dedented).times == 3


def test_the_same_code_written_anew_on_a_later_day_counts_again(study, set_now):
    for day in (1, 2, 3):
        set_now(f"2027-03-0{day}T10:00")
        attempt(study, "softmax", "no-shift", WRONG, from_blank=day > 1)
    assert book(study) == [(2, "open")]


def test_a_solve_that_could_not_be_measured_leaves_too_slow_open(study, set_now):
    set_now("2027-03-01T10:00")
    journal.save(study, Entry("running-sum", reason="too-slow"))
    set_now("2027-03-02T10:00")
    attempts.record_measurement(study, attempt(study, "running-sum").attempt, Measurement(None))
    assert book(study) == [(1, "open")]


def test_reading_the_fix_makes_that_days_pass_aided(study, cli, set_now):
    set_now("2027-03-01T10:00")
    attempt(study, "softmax", "no-shift")
    attempt(study, "softmax", source="the_fix = 1")
    set_now("2027-03-02T10:00")
    assert "the_fix" in cli("mistakes", "--full").stdout
    assert not attempt(study, "softmax", source="a_fix = 1").cleared
    set_now("2027-03-03T10:00")
    assert attempt(study, "softmax").cleared
