import pytest

from app.study.mistakes import mending
from app.study.plan.today import today
from app.study.practice import grading
from app.study.review import ratings
from app.study.review.schedule import AGAIN
from tests.study.learner import attempt


@pytest.mark.slow
def test_each_mend_is_new_code_with_the_same_fault_from_an_exercise_reached(study, set_now):
    set_now("2027-03-01T10:00")
    attempt(study, "pivot-index")
    attempt(study, "running-sum", "off-by-one")
    shown = []
    for day in (2, 3):
        set_now(f"2027-03-0{day}T10:00")
        (review,) = today(study).reviews
        mend = mending.choose(study, review)
        assert mend.exercise.id in ("running-sum", "pivot-index")
        assert mend.verdict.findings[0].code == "off-by-one"
        assert not mend.is_own_code
        assert grading.grade(study, mend.exercise, mend.right).verdict.passed
        ratings.rate(study, review, AGAIN, succeeded=False, mended=mend.key)
        shown.append(mend.source)
    assert shown[0] != shown[1]
