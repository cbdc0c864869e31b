import pytest

from app.study.authoring import add_day
from app.study.plan.plans import Plan
from app.study.plan.steps import start_at
from tests.tui.driver import sitting


@pytest.mark.slow
async def test_a_built_in_snippet_runs_when_it_is_opened():
    async with sitting() as app:
        await app.press("enter", "ctrl+r", until="Run a snippet")
        await app.press("down", "enter", until="array([nan, nan, nan])")
        await app.run("while True: print('[/x]')", until="    [/x]")
        await app.sees("Running…")
        await app.press("escape", until="Stopped")
        await app.press("escape", until="Lesson")


async def test_code_from_a_post_waits_for_the_key(study, tmp_path):
    mark = tmp_path / "ran"
    post = f"# Post\n\n```python\nopen({str(mark)!r}, 'w').close()\n6 * 7\n```\n"
    draft = add_day.draft_from_text(study, post)
    add_day.add_day(study, Plan(study, "mine"), draft, draft.steps)
    start_at(study, Plan(study, "mine"))
    async with sitting() as app:
        await app.press("enter", "ctrl+r", "enter", until="Ctrl+R runs the code")
        assert not mark.exists()
        await app.press("ctrl+r", until="2  42")
        assert mark.exists()


async def test_the_workbench_runs_the_file_as_a_script():
    async with sitting() as app:
        await app.press("down", "down", "enter", until="softmax.py")
        await app.press("f7")
        await app.paste("print('top', np.ones(2))")
        await app.press("f9", until="top [1. 1.]")
