"""Small modal screens. Each dismisses with None when it is cancelled."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Footer, Input, Label, OptionList, Static

from app.study.errors import Refused
from app.tui.shell.page import Pane, SavingScreen, titled
from app.views.text import plain


def field(label: str, widget: Widget) -> Horizontal:
    """One row of a form. Build the widget with compact=True."""
    return Horizontal(Label(plain(label)), widget, classes="field")


class LineInput(Input):
    def on_input_changed(self) -> None:
        # Input scrolls before it knows its new width, which leaves the end of a paste out of sight.
        self.call_after_refresh(self._show_cursor)

    def _show_cursor(self) -> None:
        column = cell_len(self.value[: self.cursor_position])
        self.scroll_to_region(Region(column, 0, 1, 1), force=True, animate=False)


def line_input(value: str = "", placeholder: str = "", *, id: str | None = None) -> Input:
    """A one-line input whose cursor does not blink, so that an idle screen costs nothing."""
    widget = LineInput(value, placeholder, id=id, compact=True, select_on_focus=False)
    widget.cursor_blink = False
    return widget


class Dialog[Result](SavingScreen[Result], ModalScreen[Result]):
    BINDINGS = [Binding("escape", "cancel", "Close", tooltip="Close this dialog")]

    def __init__(self, title: str) -> None:
        super().__init__(classes="dialog")
        self.caption = title

    def compose(self) -> ComposeResult:
        with titled(Vertical(id="box"), self.caption):
            yield from self.compose_body()
        yield Footer(compact=True, show_command_palette=False)

    def compose_body(self) -> ComposeResult:
        yield from ()

    def finish(self, result: Result | None) -> None:
        """Dismiss once, however many keys were already on their way."""
        if self.is_active:
            self.dismiss(result)

    def action_cancel(self) -> None:
        self.finish(None)


class TextDialog(Dialog[None]):
    BINDINGS = [Binding("enter,q", "cancel", show=False)]

    def __init__(self, title: str, content: RenderableType) -> None:
        super().__init__(title)
        self._content = content

    def compose(self) -> ComposeResult:
        yield Pane(self.caption, self._content, id="box")
        yield Footer(compact=True, show_command_palette=False)


class ChoiceDialog(Dialog[int]):
    """Answers with the index of the chosen option. `previews` show beneath the highlighted one."""

    def __init__(
        self,
        title: str,
        options: Sequence[RenderableType],
        previews: Sequence[RenderableType] = (),
        intro: str = "",
        first: int = 0,
    ) -> None:
        super().__init__(title)
        self._options = [plain(o) if isinstance(o, str) else o for o in options]
        self._previews, self._intro, self._first = previews, intro, first

    def compose_body(self) -> ComposeResult:
        if self._intro:
            yield Static(plain(self._intro), classes="intro")
        yield OptionList(*self._options, compact=True, classes="previewed" * bool(self._previews))
        if self._previews:
            yield Pane("", id="preview")

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._first

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if self._previews:
            self.query_one(Pane).show(self._previews[event.option_index])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(event.option_index)


class ConfirmDialog(ChoiceDialog):
    """Answers only if `verb` is chosen."""

    def __init__(self, question: str, verb: str) -> None:
        super().__init__(f"{verb}?", ["No, go back", verb], intro=question)

    def finish(self, result: int | None) -> None:
        super().finish(result or None)


class LineDialog(Dialog[str]):
    """Answers with one line of text."""

    def __init__(self, title: str, value: str = "", placeholder: str = "") -> None:
        super().__init__(title)
        self._input = line_input(value, placeholder)

    def compose_body(self) -> ComposeResult:
        yield self._input

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.finish(event.value)


class NoteDialog(LineDialog):
    """A line that is passed to `keep` however the dialog ends."""

    def __init__(
        self, title: str, value: str, placeholder: str, keep: Callable[[str], None]
    ) -> None:
        super().__init__(title, value, placeholder)
        self._kept, self._keep = value, keep

    def save_work(self) -> None:
        if self._input.value != self._kept:
            self._keep(self._input.value)
            self._kept = self._input.value

    def finish(self, result: str | None) -> None:
        self.save_work()
        super().finish(result)


class Form[Result](Dialog[Result]):
    """Fields, and a line that says why `submit` refused them."""

    BINDINGS = [
        Binding("ctrl+s", "submit", "Done", tooltip="Save and close"),
        Binding("escape", "cancel", "Cancel", tooltip="Close this form"),
        Binding("tab", "app.focus_next", "Next field", tooltip="Shift+Tab goes back"),
    ]

    def compose(self) -> ComposeResult:
        with titled(Vertical(id="box"), self.caption):
            yield from self.compose_body()
            yield Static(classes="complaint")
        yield Footer(compact=True, show_command_palette=False)

    def submit(self) -> Result:
        raise NotImplementedError

    def on_input_submitted(self) -> None:
        self.focus_next()

    def action_submit(self) -> None:
        try:
            if self.is_active:
                self.finish(self.submit())
        except Refused as refusal:
            self.query_one(".complaint", Static).update(plain(str(refusal)))
