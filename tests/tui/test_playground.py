from rich.cells import cell_len
from textual import events
from textual.app import App

from app.tui.practice.playground import Playground
from tests.tui.screen_text import screen_lines


class Host(App):
    def compose(self):
        self.playground = Playground()
        yield self.playground


def line_with(app, text):
    return next(line for line in screen_lines(app) if text in line)


async def test_a_few_keys_break_the_naive_side_only():
    async with Host().run_test(size=(80, 22)) as pilot:
        await pilot.press(*["up"] * 3, *["shift+right"] * 4)
        assert pilot.app.playground.setup.shift == 710
        verdicts = line_with(pilot.app, "✗ broken: nan")
        assert verdicts.index("✓ ok") < verdicts.index("✗")
        assert "0.644" in line_with(pilot.app, "★ cat")
        assert "inf / inf" in line_with(pilot.app, "Naive broke")


async def test_classes_are_edited_by_keyboard_and_stay_aligned():
    async with Host().run_test(size=(80, 22)) as pilot:
        app = pilot.app
        for key in [*"aaaan고양이[/x]", "enter"]:
            app.post_message(events.Key(key, key if len(key) == 1 else None))
        await pilot.pause(0.05)
        await pilot.press("7", "x", "enter")
        assert line_with(app, "Type one number")
        await pilot.press("backspace", "enter", "space", "n", "q", "escape")
        setup = app.playground.setup
        assert (setup.labels[7], setup.scores[7], setup.true_class) == ("고양이[/x]", 7, 7)
        starts = {cell_len(line_with(app, name).split("‹")[0]) for name in ("dog", "고양이[/x]")}
        assert len(starts) == 1
        await pilot.press("x", "u")
        assert app.playground.setup == setup


async def test_the_mouse_steps_and_slides():
    async with Host().run_test(size=(140, 38)) as pilot:
        app = pilot.app
        await pilot.pause()
        for text, glyph in (("dog", "›"), ("dog", "·"), ("shift  ", "─")):
            line = line_with(app, text)
            await pilot.click(offset=(line.index(glyph), screen_lines(app).index(line)))
            await pilot.pause()
        setup = app.playground.setup
        assert (setup.scores[1], setup.true_class, setup.shift) == (1.5, 1, -1000)
        assert line_with(app, "● now")
