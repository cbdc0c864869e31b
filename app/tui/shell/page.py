"""What screens have in common: the header and footer, going back, and surviving refusals."""

from collections.abc import Iterator
from typing import ClassVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Static

from app.study.plan.days import Step
from app.study.plan.today import Today
from app.tui.shell.shell import running_shell
from app.views.text import one_line, plain
from app.views.today_rows import standing
lazy from app.study.plan import position, steps

# A title, what it does, and the action.
Command = tuple[str, str, str]
WRITE_CARD = Binding("k", "write_card", "Card", tooltip="Write a question and answer to review")


def titled[Titled: Widget](widget: Titled, title: str) -> Titled:
    """Make a widget a pane, with a border that is bright while it has the focus."""
    widget.add_class("pane")
    widget.border_title = one_line(title)
    return widget


class Pane(VerticalScroll):
    """A scrolling pane that shows one renderable."""

    def __init__(self, title: str, content: RenderableType = "", *, id: str | None = None) -> None:
        self.body = Static(plain(content) if isinstance(content, str) else content)
        super().__init__(self.body, id=id)
        titled(self, title)

    def show(self, content: RenderableType, title: str | None = None) -> None:
        self.body.update(plain(content) if isinstance(content, str) else content)
        self.scroll_home(animate=False)
        if title is not None:
            titled(self, title)

    def turn(self, pages: int) -> None:
        """Scroll by pages that overlap a little, so that the reader keeps their place."""
        self.scroll_relative(y=pages * max(1, self.size.height - 2), animate=False)


class SavingScreen[Result](Screen[Result]):
    """A screen on which a refusal or a storage fault becomes a toast, not a crash."""

    def __init__(self, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.shell = running_shell()
        self.study = self.shell.study

    def save_work(self) -> None:
        """Store whatever has been typed. Called before leaving, quitting and hanging up."""

    def try_to_save(self) -> bool:
        with self.shell.reporting():
            if self.is_mounted:
                self.save_work()
            return True
        return False

    async def _on_message(self, message: Message) -> None:
        with self.shell.reporting():
            await super()._on_message(message)


class Page(SavingScreen[None]):
    # A sentence or two for F1, above the keys.
    ABOUT: ClassVar[str] = ""
    BINDINGS = [Binding("escape", "back", "Back", tooltip="Return to the previous screen")]

    def compose(self) -> ComposeResult:
        with Horizontal(id="header"):
            yield Static("dailygrad", id="brand")
            yield Static(one_line(self.heading(self.shell.today)), id="heading")
            yield Static(plain(standing(self.shell.today)), id="standing")
        yield from self.compose_body()
        yield Footer(compact=True)

    def compose_body(self) -> ComposeResult:
        yield from ()

    def heading(self, today: Today) -> str:
        return self.TITLE or today.heading

    def timed_as(self) -> tuple[str, str] | None:
        """The step key and kind that time on this screen is charged to."""
        return None

    def card_subject(self) -> str:
        """What a card that is written here is about."""
        return ""

    def show_today(self, today: Today) -> None:
        for header in self.query("#header"):
            header.query_one("#heading", Static).update(one_line(self.heading(today)), layout=False)
            header.query_one("#standing", Static).update(plain(standing(today)))

    def commands(self) -> Iterator[Command]:
        """What the command palette offers here: every action that has a key and a tooltip."""
        seen = set()
        for node, binding, enabled, tooltip in self.active_bindings.values():
            if node is self and enabled and tooltip and binding.action not in seen:
                seen.add(binding.action)
                yield binding.description, tooltip, binding.action
        if WRITE_CARD.action not in seen:
            yield "Write a card", WRITE_CARD.tooltip, WRITE_CARD.action

    def on_screen_resume(self) -> None:
        self.shell.timekeeper.switch(self.timed_as())
        self.shell.refresh_today()

    def action_write_card(self) -> None:
        self.shell.go.to_new_card(self.card_subject())

    def action_back(self) -> None:
        self.shell.go.back()


class StepPage(Page):
    BINDINGS = [
        Binding("ctrl+n", "next", "Next", tooltip="Go on to the next step"),
    ]

    def __init__(self, step: Step) -> None:
        super().__init__()
        self.step = step

    def timed_as(self) -> tuple[str, str] | None:
        return self.step.key, self.step.kind

    def card_subject(self) -> str:
        return self.step.id if self.step.kind.is_named else ""

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        if self.step.scope:
            yield "Skip this step", "It stays on offer", "settle('skipped')"
            yield "Mark this step done", "You have the last word", "settle('overruled')"

    def action_settle(self, state: str) -> None:
        self.shell.timekeeper.flush()
        if steps.state_of(self.study, self.step) not in position.DONE:
            steps.mark(self.study, self.step, state)
        self.shell.go.past(self.step)

    def action_next(self) -> None:
        self.shell.go.past(self.step)
