"""The pop-up list of names, and the place in the text that it belongs to."""

import re
from dataclasses import dataclass

from rich.cells import cell_len
from rich.text import Text
from textual.geometry import Offset
from textual.widgets import OptionList, TextArea

from app.tui.widgets.editor.completer import Completer

_WORD = re.compile(r"\w*")
_MOST_SHOWN = 60
_ROWS = 6


@dataclass(frozen=True)
class Gap:
    """All the text on either side of the name being typed."""

    head: str
    tail: str


def name_at_cursor(editor: TextArea) -> tuple[Gap, str]:
    before = editor.get_text_range((0, 0), editor.cursor_location)
    after = editor.get_text_range(editor.cursor_location, editor.document.end)
    word = _WORD.match(before[::-1])
    start = len(before) - (word.end() if word else 0)
    return Gap(before[:start], after), before[start:]


def matching(names: list[str], typed: str) -> list[str]:
    """Names that start as typed, those in the same letter case first; private ones on request."""
    fits = [name for name in names if name.lower().startswith(typed.lower())]
    public = [name for name in fits if typed or not name.startswith("_")]
    return sorted(public, key=lambda name: not name.startswith(typed))[:_MOST_SHOWN]


class CompletionList(OptionList, can_focus=False):
    """Open while the text around the name stays as it was when jedi was asked."""

    DEFAULT_CSS = """
    CompletionList {
        display: none;
        layer: completion;
        overlay: screen;
        position: absolute;
        constrain: inside inside;
        border: none;
        padding: 0;
        background: $primary-muted;
        scrollbar-size-vertical: 1;
        text-wrap: nowrap;
        text-overflow: ellipsis;
        & > .option-list--option { padding: 0 1; }
        & > .option-list--option-highlighted {
            color: $block-cursor-foreground;
            background: $block-cursor-background;
            text-style: bold;
        }
    }
    """

    def __init__(self, editor: TextArea) -> None:
        super().__init__()
        self.completer = Completer()
        self.choices: list[str] = []
        self._editor = editor
        self._gap: Gap | None = None
        self._names: list[str] | None = None

    @property
    def is_open(self) -> bool:
        return self._gap is not None

    def open(self) -> None:
        self._gap, _ = name_at_cursor(self._editor)
        self._names = None
        self.run_worker(self._look_up(self._gap))
        self.follow_cursor()

    def close(self) -> None:
        self._gap = None
        self.choices = []
        self.display = False

    async def _look_up(self, gap: Gap) -> None:
        names = await self.completer.names(gap.head, gap.tail)
        if gap is self._gap:
            self._names = names
            self.follow_cursor()

    def follow_cursor(self) -> None:
        """Filter by what is typed now, or close if the cursor has left the name."""
        if not self.is_open:
            return
        gap, typed = name_at_cursor(self._editor)
        if gap != self._gap or not self._editor.selection.is_empty:
            self.close()
            return
        choices = matching(self._names or [], typed)
        if choices and choices == self.choices:
            return
        self.choices = choices
        rows = choices or ["looking…" if self._names is None else "no names fit"]
        self.set_options(Text(row, style="" if choices else "italic") for row in rows)
        self.highlighted = 0 if choices else None
        self._place(rows, typed)

    def _place(self, rows: list[str], typed: str) -> None:
        height = min(len(rows), _ROWS)
        x, y = self._editor.cursor_screen_offset
        fits_below = y + height < self.screen.size.height
        self.styles.width = min(max(map(cell_len, rows)) + 3, 40)
        self.styles.height = height
        self.absolute_offset = Offset(x - cell_len(typed) - 1, y + 1 if fits_below else y - height)
        self.display = True
        self.refresh(layout=True)

    def accept(self) -> bool:
        """Put the highlighted name in the gap, and say whether that changed the text."""
        self.follow_cursor()
        choice = self.choices[self.highlighted or 0] if self.choices else None
        self.close()
        _, typed = name_at_cursor(self._editor)
        if choice is None or choice == typed:
            return False
        row, column = self._editor.cursor_location
        start = (row, column - len(typed))
        self._editor.replace(choice, start, (row, column), maintain_selection_offset=False)
        return True

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.accept()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        event.stop()

    async def on_unmount(self) -> None:
        await self.completer.close()
