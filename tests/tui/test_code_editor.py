import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events
from textual.app import App
from textual.widgets.text_area import Selection

from app.tui.widgets.editor import indentation
from app.tui.widgets.editor.code_editor import CodeEditor
from app.tui.widgets.editor.completion import CompletionList

KEYS = {"\n": "enter", "\t": "tab", "\b": "backspace"}


class Host(App):
    BINDINGS = (("escape", "escaped"),)

    def __init__(self, text=""):
        super().__init__()
        self.editor = CodeEditor(text)
        self.escapes = 0

    def compose(self):
        yield self.editor

    def action_escaped(self):
        self.escapes += 1


async def send(pilot, text="", *keys):
    """All at once, as a fast typist's keys arrive."""
    for character in text:
        pilot.app.post_message(events.Key(KEYS.get(character, character), character))
    for key in keys:
        pilot.app.post_message(events.Key(key, None))
    await pilot.pause(0.01)
    await pilot.pause(0.01)


@pytest.mark.parametrize(
    ("before", "spaces"),
    [
        ("def f(x):", 4),
        ("    if x:  # why", 8),
        ("    y = 1  # note:", 4),
        ("    s = 'a:('", 4),
        ("    return x", 0),
        ("    returned = 1", 4),
        ("    y = f(", 8),
        ("    y = f(a,", 10),
        ("    y = f(a,\n          b)", 4),
        ("    return f(\n        a)", 0),
        ("def f(a,\n      b):", 4),
        ('    """Args:', 4),
        ('    """It\'s (\n    """\n    if x:', 8),
    ],
)
def test_depth_of_the_next_line(before, spaces):
    assert indentation.next_margin(before, 4) == " " * spaces


@given(st.lists(st.text(" \tab#", max_size=6), max_size=4))
def test_commenting_twice_changes_nothing(lines):
    lines = [*lines, "  x"]
    assert indentation.toggle_comments(indentation.toggle_comments(lines)) == lines


async def test_typing_and_block_edits():
    async with Host().run_test() as pilot:
        editor = pilot.app.editor
        await send(pilot, "if a:\nb\nelse:\nraise c\nif d:\n\be")
        code = "if a:\n    b\nelse:\n    raise c\nif d:\ne"
        assert editor.text == code
        editor.selection = Selection((0, 0), (2, 0))
        await send(pilot, "\t", "ctrl+underscore")
        assert editor.text.startswith("    # if a:\n    #     b\nelse:")
        await send(pilot, "", "ctrl+underscore", "shift+tab", "escape")
        assert (editor.text, pilot.app.escapes) == (code, 1)
        editor.configure(tab_size=2, wrap=True, line_numbers=False, completion=False)
        editor.go_to_line(99)
        await send(pilot, "\t")
        assert editor.text.endswith("\n  e")


async def test_paste_and_replacement_are_exact_and_undone_in_one_step():
    start = "def f():\n    "
    async with Host(start).run_test() as pilot:
        editor = pilot.app.editor
        editor.go_to_line(2)
        pasted = "    if 확률:\n\t[/x]\n" * 60
        pilot.app.post_message(events.Paste(pasted.replace("\n", "\r")))
        await send(pilot)
        assert editor.text == "def f():\n" + pasted
        await send(pilot, "", "ctrl+z")
        assert editor.text == start
        editor.move_cursor((0, 4))
        editor.replace_text("import math\n\n" + start)
        assert editor.cursor_location == (2, 4)
        editor.undo()
        assert editor.text == start


async def test_the_view_follows_typing_past_the_edge_and_back():
    async with Host().run_test(size=(40, 10)) as pilot:
        editor = pilot.app.editor
        for _ in range(60):
            await send(pilot, "a")
            assert editor.cursor_screen_offset in editor.scrollable_content_region
        assert editor.scroll_x > 0
        await send(pilot, "\b" * 50)
        assert (editor.scroll_x, editor.show_horizontal_scrollbar) == (0, False)
        await pilot.resize_terminal(12, 10)
        await pilot.pause()
        assert editor.show_horizontal_scrollbar


async def test_colours_follow_the_theme():
    async with Host("x = 'text'").run_test() as pilot:
        brightness = []
        for theme in ("textual-dark", "textual-light"):
            pilot.app.theme = theme
            await pilot.pause()
            string = next(s for s in pilot.app.editor.render_line(0) if "text" in s.text)
            brightness.append(sum(string.style.color.triplet))
        assert brightness[0] > brightness[1] + 100


async def test_completion(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("jedi", "json", "math"):
        (tmp_path / f"{name}.py").write_text("log_of_mine = 1\nraise SystemExit")
    async with Host("import math\n").run_test() as pilot:
        app, editor = pilot.app, pilot.app.editor
        editor.go_to_line(2)
        await send(pilot, "ma\t\n")
        await app.workers.wait_for_complete()
        popup = app.query_one(CompletionList)
        assert not popup.display, "the answer came after the cursor had moved on"
        await send(pilot, "math.\tlo")
        await app.workers.wait_for_complete()
        assert popup.choices == ["log", "log10", "log1p", "log2"]
        await send(pilot, "", "down", "enter")
        assert editor.text == "import math\nma\nmath.log10"
        await send(pilot, "", "ctrl+@", "escape")
        assert (popup.display, app.escapes) == (False, 0)
        child = popup.completer.process
    assert child.returncode is not None
