from app.study.mistakes import journal, mistake_book
from app.study.notebook import runs
from app.study.plan.today import today
from tests.plans.lessons import LESSONS
from tests.solutions import (
    AWKWARD_TEXT,
    GLOBAL_MAX_SOFTMAX,
    RIGHT_SOFTMAX,
    SHORT_RUNNING_SUM,
    SLOW_RUNNING_SUM,
)
from tests.tui.driver import sitting


async def test_a_whole_day_by_keyboard_is_all_there_after_a_restart(study, set_now):
    set_now("2027-03-01T10:00")
    async with sitting() as ui:
        await ui.press("enter", until="From scores to probabilities")
        await ui.press("ctrl+n", until="Question 1 of 6")
        await ui.press("ctrl+g", until="The working")
        for number in range(2, 7):
            await ui.press("enter", until=f"Question {number} of 6")
            await ui.paste(ui.app.screen._posed.question.answer)
            await ui.press("enter", until="is right")
        await ui.press("enter", until="softmax.py")

        await ui.run(GLOBAL_MAX_SOFTMAX, until="One maximum for the whole batch")
        await ui.press("ctrl+t", until="Hint 1 of")
        await ui.run(RIGHT_SOFTMAX, until="Passed")
        await ui.press("ctrl+g", until="Reference solution")
        await ui.press("escape", "ctrl+n", until="cross_entropy.py")
        await ui.run(study.catalog.exercise("cross-entropy").reference, until="Passed")

        await ui.press("ctrl+n", until="Values and settings")
        await ui.press("1", "1", "1", "3", "3", "ctrl+r", until="Conclusion")
        await ui.paste("exp overflows past 709")
        await ui.press("ctrl+n", until="running_sum.py")

        await ui.run(SHORT_RUNNING_SUM, until="Off by one")
        await ui.run(SLOW_RUNNING_SUM, until="Journal · running-sum")
        await ui.paste("sum each prefix")
        await ui.press("enter", "tab", "n", "tab", "tab", "tab", "tab")
        await ui.paste(f"확률이 {AWKWARD_TEXT}")
        assert "grows as" not in ui.text
        await ui.press("ctrl+s", until="You said O(n); on")
        await ui.press("ctrl+n", until="merge_intervals.py")
        await ui.run(study.catalog.exercise("merge-intervals").reference, until="Journal · merge")
        await ui.paste("sort, then sweep")
        await ui.press("escape", "ctrl+n")
        await ui.until(lambda: type(ui.app.screen).__name__ == "DaySummary")

    async with sitting((140, 40)) as ui:
        assert f"Day 2 of {len(LESSONS)}" in ui.text
        assert "streak 1" in ui.text
        await ui.press("m", until="One maximum for the whole batch")
        await ui.press("slash", "확", "률", "enter", "down", until=AWKWARD_TEXT)
        assert "+    return [sum(nums[:i + 1])" in ui.text
        assert "One maximum" not in ui.text

    assert today(study).day.number == 2
    assert (study.home.workspace / "softmax.py").read_text() == RIGHT_SOFTMAX
    (run,) = runs.recordings(study)
    assert (run.conclusion, len(run.predictions)) == ("exp overflows past 709", 5)
    assert [(e.approach, e.complexity, e.reason) for e in journal.entries(study)] == [
        ("sort, then sweep", "", ""),
        ("sum each prefix", "O(n)", "off-by-one"),
    ]
    assert len(mistake_book.find(study, mistake_book.Filter())) == 3
