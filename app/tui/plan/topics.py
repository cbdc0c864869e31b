"""Topics: every exercise, experiment and kind of question, narrowed by typing."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from app.study.plan import topics
from app.study.plan.days import Step
from app.study.plan.today import Today
from app.study.plan.topics import TopicEntry
from app.tui.shell.page import Page, Pane, titled
from app.views.previews import step_preview
from app.views.text import ACCENT, GOOD, MUTED, one_line

Shelves = dict[str, list[TopicEntry]]


class TopicSearch(Input):
    BINDINGS = [Binding("enter", "submit", "Open", tooltip="Open the highlighted item")]


class TopicsScreen(Page):
    TITLE = "Plan · by topic"
    ABOUT = (
        "Type to narrow the list by topic, title, id or kind, or with “solved” and “unsolved”. "
        "✓ marks an exercise passed, a question answered rightly, or an experiment run."
    )
    DEFAULT_CSS = """
    TopicsScreen #body { layout: horizontal; }
    TopicsScreen #shelves { width: 1fr; max-width: 76; }
    TopicsScreen Input { margin-bottom: 1; }
    TopicsScreen OptionList { height: 1fr; background: $background; }
    TopicsScreen OptionList > .option-list--option-disabled { color: $foreground; }
    TopicsScreen OptionList > .option-list--option-highlighted {
        color: $block-cursor-foreground;
        background: $block-cursor-background;
    }
    TopicsScreen.-narrow #body { layout: vertical; }
    TopicsScreen.-narrow #shelves { max-width: 100%; }
    TopicsScreen.-narrow Pane { height: 5; }
    """
    BINDINGS = [
        Binding("up", "move('cursor_up')", show=False),
        Binding("down", "move('cursor_down')", show=False),
        Binding("pageup", "move('page_up')", show=False, priority=True),
        Binding("pagedown", "move('page_down')", show=False, priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._every: Shelves | None = None
        # None stands for a topic's heading.
        self._rows: list[TopicEntry | None] = []
        self._query = TopicSearch(
            placeholder="Type to filter: attention, drill, unsolved…", compact=True
        )
        self._query.cursor_blink = self._query.select_on_focus = False
        self._list = OptionList(classes="lines", compact=True)
        self._preview = Pane("")
        self._list.can_focus = self._preview.can_focus = False

    def compose_body(self) -> ComposeResult:
        listing = titled(Vertical(self._query, self._list, id="shelves"), "Topics")
        yield Container(listing, self._preview, id="body")

    def show_today(self, today: Today) -> None:
        super().show_today(today)
        self.shell.in_background(lambda: topics.by_topic(self.study), self._loaded)

    def _loaded(self, every: Shelves) -> None:
        if self.is_attached:
            self._every, place = every, self._list.highlighted
            self._fill()
            if place is not None and place < len(self._rows) and self._rows[place]:
                self._list.highlighted = place

    def on_input_changed(self) -> None:
        self._fill()

    def _fill(self) -> None:
        if self._every is None:
            return
        found = topics.matching(self._every, self._query.value)
        self._rows = [row for entries in found.values() for row in (None, *entries)]
        options = []
        for topic, entries in found.items():
            options += [Option(_heading(topic, self._every[topic]), disabled=True)]
            options += [Option(_line(one)) for one in entries]
        self._list.set_options(options)
        self._list.highlighted = 1 if options else None
        items = set(filter(None, self._rows))
        solved = sum(one.solved for one in items)
        self.query_one("#shelves").border_subtitle = f"{solved} of {len(items)} solved"
        self.on_option_list_option_highlighted()

    @property
    def _highlighted(self) -> TopicEntry | None:
        return None if self._list.highlighted is None else self._rows[self._list.highlighted]

    def on_option_list_option_highlighted(self) -> None:
        if not (one := self._highlighted):
            self._preview.show("Nothing matches. Backspace widens the search.", "")
            return
        if self._list.highlighted == 1:
            self._list.scroll_home(animate=False)  # or the first heading would stay out of sight
        item = one.item
        step = Step(item.kind, item.id)
        _, about = step_preview(self.study, step, self.shell.today.day)
        self._preview.show(about, f"{item.noun.capitalize()} · {item.id}")

    def on_option_list_option_selected(self) -> None:
        self.on_input_submitted()

    async def action_move(self, motion: str) -> None:
        await self._list.run_action(motion)

    def on_input_submitted(self) -> None:
        if self.is_active and (one := self._highlighted):
            self.shell.go.to_step(topics.step_for(self.study, one.item), on_top=True)


def _heading(topic: str, entries: list[TopicEntry]) -> Text:
    count = f"  {sum(one.solved for one in entries)}/{len(entries)}"
    return Text.assemble(one_line(topic, f"bold {ACCENT}"), (count, MUTED))


def _line(one: TopicEntry) -> Text:
    mark = ("✓", GOOD) if one.solved else ("○", MUTED)
    kind = f" {one.item.noun.capitalize():<11}"
    return Text.assemble(" ", mark, kind, one_line(one.item.title))
