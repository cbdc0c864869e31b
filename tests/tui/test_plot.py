import asyncio
import math

from hypothesis import given, settings
from hypothesis import strategies as st
from textual.app import App

from app.tui.widgets.plot import Plot, Series
from app.tui.widgets.plot_axis import Axis, fault
from tests.tui.screen_text import screen_lines


class Host(App):
    def __init__(self, plot):
        super().__init__()
        self.plot = plot

    def compose(self):
        yield self.plot


async def drawn(series, size=(36, 8), **options):
    plot = Plot("No [/x] yet")
    plot.show(series, **options)
    async with Host(plot).run_test(size=size) as pilot:
        await pilot.pause()
        await pilot.pause()
        return "\n".join(screen_lines(pilot.app))


def has_line(text):
    return any("⠁" <= character <= "⣿" for character in text)


async def test_showing_after_mounting_replaces_the_empty_text():
    async with Host(Plot("No [/x] yet")).run_test(size=(36, 8)) as pilot:
        assert "No [/x] yet" in "".join(screen_lines(pilot.app))
        pilot.app.plot.show([Series("확률 [/x]", [(n, 1e38) for n in range(5000)])])
        await pilot.pause()
        await pilot.pause()
        text = "".join(screen_lines(pilot.app))
        assert "● 확률 [/x]" in text and "1e38" in text and has_line(text)


async def test_faults_are_marked_explained_and_never_joined_across():
    points = list(enumerate([1, math.nan, 2, math.inf, 3, 0, 4]))
    text = await drawn([Series("naive", points)], log_y=True, y_label="p")
    for mark, meaning in (("×", "nan"), ("▲", "inf"), ("▽", "≤ 0")):
        assert f"{mark} {meaning}" in text
        assert text.count(mark) == 3  # on the frame, beside the name, in the key
    assert text.count("●") == 5
    assert not has_line(text)


async def test_coinciding_series_all_show():
    text = await drawn([Series(name, [(1, 1), (2, 2)]) for name in "abc"])
    assert [text.count(marker) for marker in "●○■"] == [3, 3, 3]


def test_log_ticks_are_round():
    ticks = Axis([1e-300, 1e300], log=True).ticks(40, across=True)
    assert list(ticks.values()) == ["1e-200", "1", "1e200"]


@given(st.lists(st.floats(), max_size=4), st.booleans(), st.integers(1, 200), st.booleans())
def test_values_and_ticks_lie_on_the_axis(values, log, cells, across):
    axis = Axis(values, log)
    places = [axis.fraction(value) for value in values if not fault(value, log)]
    assert all(0 <= place <= 1 for place in [*places, *axis.ticks(cells, across)])


POINTS = st.lists(st.tuples(st.floats(), st.floats()), max_size=6)


@settings(max_examples=12)
@given(
    st.lists(st.builds(Series, st.text(max_size=50), POINTS), max_size=8),
    st.tuples(st.integers(1, 80), st.integers(1, 20)),
    st.text(max_size=50),
    st.booleans(),
    st.booleans(),
)
def test_anything_can_be_drawn(series, size, label, log_x, log_y):
    text = asyncio.run(drawn(series, size, x_label=label, log_x=log_x, log_y=log_y))
    assert text.count("\n") == size[1] - 1
