import unicodedata
from dataclasses import replace
from datetime import date

import pytest

from algorithms.complexity.measurement import Measurement
from app.study.dates import parse_day
from app.study.errors import Refused
from app.study.mistakes import journal
from app.study.mistakes.journal import Entry
from app.study.plan import steps
from app.study.plan.plans import Plan
from app.study.plan.today import today
from app.study.practice import attempts
from tests.study.learner import attempt


def test_it_is_prefilled_with_what_the_judge_saw_and_asked_once(study):
    exercise = study.catalog.exercise("running-sum")
    attempt(study, "running-sum", "off-by-one")
    slow = attempt(study, "running-sum")
    attempts.record_measurement(study, slow.attempt, Measurement("O(n^2)"))
    assert journal.prefilled(study, exercise).brute_force_first is None
    fast = attempt(study, "running-sum")
    assert (slow.first_pass_today, fast.first_pass_today) == (True, False)
    entry = journal.prefilled(study, exercise)
    assert (entry.reason, entry.brute_force_first) == ("off-by-one", True)
    journal.save(study, entry)
    attempt(study, "running-sum")
    assert journal.prefilled(study, exercise).reason == ""


def test_an_entry_is_tidied_and_stays_editable(study):
    entry = journal.save(study, Entry("Running_Sum", complexity="NlogN, for the sort"))
    assert (entry.exercise, entry.complexity) == ("running-sum", "O(n log n)")
    journal.save(study, replace(entry, note="edited"))
    assert [(e.complexity_reason, e.note) for e in journal.entries(study)] == [
        ("for the sort", "edited")
    ]


def test_a_two_syllable_word_is_found_however_it_was_composed(study):
    journal.save(study, Entry("x", note=unicodedata.normalize("NFD", "확률이 음수였다")))
    assert [entry.note for entry in journal.entries(study, search="확률")] == ["확률이 음수였다"]


def test_a_claim_that_cannot_be_read_is_refused_or_kept_as_text(study):
    with pytest.raises(Refused):
        journal.save(study, Entry("x", complexity="O(n lo"))
    assert "O(n lo" in journal.salvaged(study, Entry("x", complexity="O(n lo")).complexity_reason


@pytest.mark.parametrize(
    "typed", ["2027-3-1", "2027/03/01", "2027. 3. 1.", "20270301", "Yesterday"]
)
def test_dates_read_as_meant(typed):
    assert parse_day(typed, date(2027, 3, 2)) == date(2027, 3, 1)


@pytest.mark.parametrize("typed", ["01/03/2027", "2027-02-30"])
def test_a_doubtful_date_is_refused(typed):
    with pytest.raises(Refused, match="year first"):
        parse_day(typed, date(2027, 3, 2))


@pytest.mark.parametrize(
    ("typed", "claim", "remark"),
    [
        ("O(n^2) -> O(n)", "O(n)", "down from O(n^2)"),
        ("시간 복잡도 O(N)", "O(n)", ""),
        ("O(rows*cols)", "O(n*m)", ""),
        ("O(log(min(m,n)))", "O(log(min(n, m)))", ""),
    ],
)
def test_the_claim_is_the_final_time_complexity(study, typed, claim, remark):
    entry = journal.checked(study, Entry("x", complexity=typed))
    assert (entry.complexity, entry.complexity_reason) == (claim, remark)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"complexity": "O(1) space, O(n) time"}, ""),
        ({"complexity": "Time: O(N), Space: O(1)"}, ""),
        ({"complexity": "n", "space": "constant, two pointers"}, "two pointers"),
    ],
)
def test_a_claim_about_space_has_a_field_of_its_own(study, typed, why):
    entry = journal.save(study, Entry("x", **typed))
    assert (entry.complexity, entry.space, entry.complexity_reason) == ("O(n)", "O(1)", why)


def test_a_claim_about_space_that_cannot_be_read_is_kept_as_text(study):
    entry = journal.salvaged(study, Entry("x", complexity="n", space="hardly any"))
    assert (entry.space, entry.complexity_reason) == ("", "space: hardly any")


@pytest.mark.parametrize(
    ("listed", "logged"),
    [
        ("3Sum", "3Sum"),
        ("3Sum", "three-sum"),
        ("15. 3Sum", "3sum"),
        ("Merge Intervals", "LeetCode 56"),
        ("9999. Far Away", "far away"),
        ("Warm up\n  url: https://leetcode.com/problems/far-away/", "Far Away"),
    ],
)
def test_an_entry_finishes_the_step_that_names_its_problem(study, listed, logged):
    (folder := study.home.plans / "mine").mkdir(parents=True)
    (folder / "1.md").write_text(f"---\nsteps:\n- external: Other\n- external: {listed}\n---\n")
    steps.start_at(study, Plan(study, "mine"))
    journal.save(study, journal.Entry(logged))
    assert [offer.done for offer in today(study).offers] == [False, True]


def test_two_windows_keep_each_others_edits(study):
    opened = journal.save(study, journal.Entry("Far Away"))
    journal.save(study, replace(opened, note="Mind the gap."), opened=opened)
    both = journal.save(study, replace(opened, approach="Sort."), opened=opened)
    assert (both.note, both.approach) == ("Mind the gap.", "Sort.")


def test_a_solve_has_one_entry_until_other_code_passes(study, set_now):
    set_now("2027-03-01T10:00")
    exercise = study.catalog.exercise("running-sum")
    attempt(study, exercise.id, source="first = 1")
    saved = journal.save(study, journal.for_latest_solve(study, exercise))
    attempt(study, exercise.id, source="first = 1  # again")
    assert journal.for_latest_solve(study, exercise) == saved
    attempt(study, exercise.id, source="second = 2")
    assert not journal.for_latest_solve(study, exercise).key
