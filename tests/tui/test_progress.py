from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from app.study.plan import steps
from app.study.practice import attempts
from app.tui.app import DailyGrad
from app.tui.plan.summary import DaySummary
from app.tui.plan.today import TodayScreen
from app.views import charts
from drills.core.verdict import Finding
from tests.tui.screen_text import screen_lines

PARTS = (
    "So far",
    "90+ minutes",
    "Passed at the first try",
    "Reviews in the coming week",
    "days finished",
    "Complexity claims",
    "Learning from reward",
    "prefix-sums",
    "no open mistake.",
)


def text_of(app):
    return "\n".join(screen_lines(app))


async def test_an_empty_home_fills_one_large_screen_or_three_small_ones(study):
    app = DailyGrad(study)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("g")
        small = text_of(app)
        for _ in range(2):
            await pilot.press("space")
            small += text_of(app)
        await pilot.resize_terminal(140, 40)
        await pilot.pause()
        large = text_of(app)
    for seen in (small, large):
        assert [part for part in (*PARTS, "A clean page.") if part not in seen] == []


async def test_a_finished_day_ends_on_its_summary_which_enter_closes(study):
    app = DailyGrad(study)
    async with app.run_test(size=(80, 24)) as pilot:
        with study.writing() as store:
            attempts.file_mistake(store, "softmax", Finding("other", "a[i] [/]", ""), "grader", "")
        for step in app.today.day.steps[1:]:
            steps.mark(study, step, "done")
        await pilot.press("s")
        await pilot.pause()
        assert isinstance(app.screen, DaySummary)
        said = " ".join(text_of(app).split())
        expected = "Day 1 is finished", "Skipped lesson", "a[i] [/]", "1 review", "Day 2 of"
        assert [part for part in expected if part not in said] == []
        await pilot.press("enter")
        assert isinstance(app.screen, TodayScreen)


@given(st.lists(st.integers(0, 5000), min_size=3, max_size=3), st.integers(4, 60))
def test_a_bar_keeps_its_width_and_every_part(counts, width):
    drawn = charts.bar([(counts[0], "a", ""), (counts[1], "b", "")], sum(counts), width).plain
    assert len(drawn) == width
    assert set(drawn) == ({mark for mark, n in zip("ab·", counts, strict=True) if n} or {"·"})


def test_the_heat_map_reads_without_colour():
    minutes = {date(2027, 3, 1): 0, date(2027, 3, 3): 45, date(2027, 3, 8): 200}
    lines = charts.heat_map(minutes, today=date(2027, 3, 10), full=90, weeks=2)
    drawn = [line.plain.rstrip() for line in lines[:5]]
    assert drawn == ["    Mar", "Mon ▁ ▇", "    · ·", "Wed ▃ ○", "    ·"]
