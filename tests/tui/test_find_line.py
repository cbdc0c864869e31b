import pytest

from app.study.practice import locating
from db.models import Aid
from tests.solutions import NAIVE_SOFTMAX
from tests.tui.driver import sitting


@pytest.mark.slow
async def test_the_line_is_marked_and_its_edit_waits_for_the_last_hint(study, monkeypatch):
    monkeypatch.setattr(locating, "SEARCH_S", 30)
    async with sitting((140, 40)) as ui:
        await ui.press("down", "down", "enter", until="softmax.py")
        await ui.run(NAIVE_SOFTMAX, until="Find the line")
        await ui.press("ctrl+f", until="One small change")
        assert any("4▶" in row and "np.exp" in row for row in ui.text.split("\n"))
        with study.reading() as store:
            assert store.count(Aid, kind=locating.SAW_LINE) == 1
        for _ in study.catalog.exercise("softmax").hints:
            await ui.press("ctrl+t")
            assert "This change" not in ui.text
        await ui.press("ctrl+t", until="This change")
        await ui.press("f12", until="the first nan")
        await ui.press("escape", "z")
        await ui.until(lambda: "4▶" not in ui.text)
        await ui.press("ctrl+f", until="has changed")
