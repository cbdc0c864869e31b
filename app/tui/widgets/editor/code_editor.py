"""A TextArea that knows Python."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher

from textual import events
from textual.binding import Binding
from textual.widgets.text_area import Selection

from app.tui.widgets.editor import indentation
from app.tui.widgets.editor.completion import CompletionList
from app.tui.widgets.editor.python_area import PythonArea

_NAME_OR_DOT = re.compile(r"(\b[^\W\d]\w*\.?|[)\]'\"]\.)$")


class CodeEditor(PythonArea):
    BINDINGS = [
        Binding(keys, action, description, show=False, tooltip=tooltip, key_display=display)
        for keys, display, action, description, tooltip in (
            ("enter", None, "new_line", "New line", "Start a line at the right depth"),
            ("tab", None, "tab", "Indent", "Indent the selected lines, or complete a name"),
            ("shift+tab", None, "dedent", "Dedent", "Move the selected lines one level out"),
            ("ctrl+underscore,ctrl+slash", "^/", "comment", "Comment", "Comment lines out or in"),
            ("ctrl+@,ctrl+space", "^space", "complete", "Complete", "List the names that fit here"),
            ("ctrl+z,super+z", None, "undo", "Undo", "Take back the last edit"),
            ("ctrl+y,super+y", None, "redo", "Redo", "Bring back the edit you took back"),
        )
    ]

    def __init__(
        self, text: str = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        self._completion = True
        self._popup: CompletionList | None = None
        super().__init__(text, id=id, classes=classes)

    def configure(self, tab_size: int, wrap: bool, line_numbers: bool, completion: bool) -> None:
        self.indent_width = tab_size
        self.soft_wrap = wrap
        self.show_line_numbers = line_numbers
        self._completion = completion
        self._close_popup()

    def replace_text(self, text: str) -> None:
        """Swap the whole text as one undoable edit. The cursor follows its line."""
        if text == self.text:
            return
        row, column = self.cursor_location
        changes = SequenceMatcher(None, self.text.splitlines(), text.splitlines()).get_opcodes()
        for _, old_start, old_end, new_start, new_end in changes:
            if old_start <= row < old_end:
                row = min(new_start + row - old_start, max(new_start, new_end - 1))
                break
        self.history.checkpoint()
        self.replace(text, (0, 0), self.document.end)
        self.move_cursor((min(row, self.document.line_count - 1), column))

    def go_to_line(self, n: int) -> None:
        """Put the cursor on the code of line n, counted from 1, or of the nearest line."""
        row = max(0, min(n, self.document.line_count) - 1)
        self.move_cursor((row, len(indentation.margin(self.document[row]))), center=True)

    def mark_line(self, n: int | None) -> None:
        """Go to line n and keep it marked until the text changes."""
        self.mark_row(None if n is None else min(n, self.document.line_count) - 1)
        if n is not None:
            self.go_to_line(n)

    def on_text_area_changed(self) -> None:
        self.mark_row(None)

    async def on_key(self, event: events.Key) -> None:
        if self._popup_takes(event.key) or await self._run_binding(event.key):
            event.stop()
            event.prevent_default()
        elif event.character == ":" and indentation.clause_is_too_deep(self._before_cursor):
            self.action_dedent()

    async def _run_binding(self, key: str) -> bool:
        # Textual would run it after the key has bubbled up, by when later letters are typed.
        bindings = self._bindings.key_to_bindings.get(key)
        return await self.app.run_action(bindings[0].action, self) if bindings else False

    def on_paste(self, event: events.Paste) -> None:
        """Lines that bring their own indentation replace the automatic one under the cursor."""
        row, column = min(self.selection)
        brings_margin = indentation.margin(event.text) and len(event.text.splitlines()) > 1
        if brings_margin and self.document[row][:column].isspace():
            self.selection = Selection((row, 0), max(self.selection))

    @property
    def _before_cursor(self) -> str:
        row, column = min(self.selection)
        return "\n".join([*self.document.lines[:row], self.document[row][:column]])

    def action_new_line(self) -> None:
        (row, column), (end_row, end_column) = sorted(self.selection)
        left, right = self.document[row][:column], self.document[end_row][end_column:]
        if not left.strip():  # the line moves down as it is, leaving no spaces behind
            self._replace_via_keyboard("\n" + left, (row, 0), (end_row, end_column))
            return
        inner = "\n" + indentation.next_margin(self._before_cursor, self.indent_width)
        between_brackets = left[-1] + right[:1] in ("()", "[]", "{}")
        closing = "\n" + indentation.margin(left) if between_brackets else ""
        end = (end_row, end_column + len(indentation.margin(right)))
        if self._replace_via_keyboard(inner + closing, (row, column), end):
            self.move_cursor((row + 1, len(inner) - 1))

    def action_delete_left(self) -> None:
        row, column = self.cursor_location
        left = self.document[row][:column]
        if self.selection.is_empty and left and left == indentation.margin(left):
            stop = len(indentation.dedented(left, self.indent_width))
            self._delete_via_keyboard((row, stop), (row, column))
        else:
            super().action_delete_left()

    async def action_tab(self) -> None:
        row, column = self.cursor_location
        left = self.document[row][:column]
        if not self.selection.is_empty:
            size = self.indent_width
            self._rewrite_lines(lambda lines: [x and indentation.indented(x, size) for x in lines])
        elif _NAME_OR_DOT.search(left) and self._can_complete():
            await self.action_complete()
        else:
            uses_tabs = self.document[row].startswith("\t")
            space = "\t" if uses_tabs else " " * self._find_columns_to_next_tab_stop()
            self._replace_via_keyboard(space, *self.selection)

    def action_dedent(self) -> None:
        size = self.indent_width
        self._rewrite_lines(lambda lines: [indentation.dedented(line, size) for line in lines])

    def action_comment(self) -> None:
        self._rewrite_lines(indentation.toggle_comments)

    def _rewrite_lines(self, rewrite: Callable[[list[str]], list[str]]) -> None:
        """Change the selected lines in one edit, and keep the same text selected."""
        selection = self.selection
        (first, _), (last, last_column) = sorted(selection)
        if last > first and last_column == 0:
            last -= 1
        old = self.document.lines[first : last + 1]
        new = rewrite(old)
        if new == old or self.read_only:
            return

        def moved(row: int, column: int) -> tuple[int, int]:
            if row > last or column == 0:
                return row, column
            return row, max(0, column + len(new[row - first]) - len(old[row - first]))

        self.history.checkpoint()
        self.replace("\n".join(new), (first, 0), (last, len(old[-1])))
        self.selection = Selection(moved(*selection.start), moved(*selection.end))

    def _can_complete(self) -> bool:
        context = indentation.context_after(self._before_cursor)
        in_prose = context.in_string or context.in_comment
        return self._completion and not self.read_only and not in_prose

    async def action_complete(self) -> None:
        if not self._can_complete():
            return
        if self._popup is None:
            self._popup = CompletionList(self)
            await self.screen.mount(self._popup)
        self._popup.open()

    def _popup_takes(self, key: str) -> bool:
        popup = self._popup
        if popup is None or not popup.is_open:
            return False
        if key == "escape":
            popup.close()
        elif key == "tab":
            if popup.choices:
                popup.accept()
        elif key == "enter":
            return popup.accept()
        elif key == "down" and popup.choices:
            popup.action_cursor_down()
        elif key == "up" and popup.choices:
            popup.action_cursor_up()
        else:
            return False
        return True

    def watch_selection(self) -> None:
        if self._popup:
            self._popup.follow_cursor()

    def _close_popup(self) -> None:
        if self._popup:
            self._popup.close()

    def on_blur(self) -> None:
        self._close_popup()

    def on_resize(self) -> None:
        self._close_popup()

    def on_unmount(self) -> None:
        if self._popup:
            self._popup.remove()
