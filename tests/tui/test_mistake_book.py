import pytest
from textual.widgets import Input

from app.study.mistakes import journal
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.study.review import clearing
from tests.study.learner import attempt
from tests.tui.driver import sitting


def was_aided(study):
    with study.reading() as store:
        return clearing.was_aided(store, "softmax")


async def test_a_fix_is_shown_only_when_asked_for_and_is_then_aid(study, set_now):
    set_now("2027-03-01T10:00")
    attempt(study, "softmax", "no-shift")
    attempt(study, "softmax", source="the_fix = 1")
    set_now("2027-03-02T10:00")
    async with sitting((140, 40)) as user:
        await user.press("m", until="Enter shows it")
        assert "the_fix" not in user.text and not was_aided(study)
        await user.press("enter", until="the_fix")
        assert was_aided(study)


@pytest.mark.slow
async def test_a_long_line_stays_readable_and_the_entry_is_reopened(study, set_now):
    set_now("2027-03-01T10:00")
    attempt(study, "running-sum")
    async with sitting() as user:
        user.app.go.to_step(Step(StepKind.PROBLEM, "running-sum"))
        await user.sees("running_sum.py")
        await user.press("ctrl+l", until="Approach")
        await user.paste("keep a total " * 10 + "to the end")
        await user.sees("to the end")
        assert not any(line.scrollbar_size_horizontal for line in user.app.screen.query(Input))
        await user.press("ctrl+s")
        await user.until(lambda: "Approach" not in user.text)
        await user.press("ctrl+l", until="Approach")
        await user.press("ctrl+s")
    assert len(journal.entries(study)) == 1
