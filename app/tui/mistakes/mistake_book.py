"""The mistake book: mistakes and journal entries in one searchable list."""

from dataclasses import replace
from functools import partial

from rich.console import Group, RenderableType
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.widgets import Input, OptionList

from app.study.mistakes import journal, mistake_book
from app.study.mistakes.journal import Entry
from app.study.mistakes.mistake_book import Filter, Mistake
from app.study.mistakes.patterns import patterns
from app.study.plan import steps
from app.study.plan.step_kinds import StepKind
from app.tui.mistakes.filter_form import FilterForm, describe_filter
from app.tui.mistakes.journal_form import JournalForm
from app.tui.shell.dialogs import ConfirmDialog, NoteDialog, TextDialog, line_input
from app.tui.shell.page import Page, Pane, titled
from app.views import mistake_pages
from app.views.text import MUTED, plain

PAGE = 40
EMPTY = "Mistakes are filed here as you make them. Press a to log a problem solved elsewhere."


class MistakeBookScreen(Page):
    TITLE = "Mistakes and journal"
    ABOUT = "● is an open mistake, ✓ a cleared one, – a dismissed one, and ✎ a journal entry."
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    MistakeBookScreen Input { margin: 0 1; }
    MistakeBookScreen #body { layout: horizontal; }
    MistakeBookScreen OptionList.lines { width: 1fr; height: 100%; }
    MistakeBookScreen.-narrow #body { layout: vertical; }
    MistakeBookScreen.-narrow OptionList.lines { width: 100%; height: auto; max-height: 8; }
    """
    BINDINGS = [
        Binding("slash", "search", "Search", tooltip="Search in any language"),
        Binding("f", "filter", "Filter", tooltip="By exercise, topic, reason, date and state"),
        Binding("e", "edit", "Edit", tooltip="Edit the entry, or your note on the mistake"),
        Binding("t", "trends", "Trends", tooltip="Which mistakes recur, and are they rarer?"),
        Binding("a", "add", "Log a problem", tooltip="One that you solved elsewhere", show=False),
        Binding("o", "open", "Open the exercise", tooltip="Work on it now", show=False),
        Binding(
            "d",
            "dismiss_row",
            "Dismiss",
            tooltip="Dismiss or reopen a mistake; delete an entry",
            show=False,
        ),
        Binding("down", "leave_search", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._filter = Filter()
        self._rows: list[Mistake | Entry] = []
        self._limit = PAGE
        self._search = line_input(placeholder="Press / to search")
        self._list = titled(OptionList(classes="lines"), "")
        self._page = Pane("")

    def compose_body(self) -> ComposeResult:
        yield self._search
        yield Container(self._list, self._page, id="body")

    def on_screen_resume(self) -> None:
        self._reload()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._narrow(replace(self._filter, query=event.value))

    def on_input_submitted(self) -> None:
        self.action_leave_search()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index == self._limit - 1:
            self._limit *= 2
            self._reload()
        self._show_row()

    def on_option_list_option_selected(self) -> None:
        if row := self._row:
            self.app.push_screen(TextDialog(row.exercise, self._describe(row, in_full=True)))

    def action_back(self) -> None:
        if self._search.has_focus:
            self.action_leave_search()
        else:
            super().action_back()

    def action_search(self) -> None:
        self._search.focus()

    def action_leave_search(self) -> None:
        self._list.focus()

    def action_filter(self) -> None:
        self.shell.ask(FilterForm(self._filter), self._narrow)

    def action_trends(self) -> None:
        found = patterns(self.study)
        self.app.push_screen(
            TextDialog(
                "Trends", mistake_pages.pattern_table(found) if found else "No mistakes yet."
            )
        )

    def action_add(self) -> None:
        self.app.push_screen(JournalForm(Entry("")))

    def action_edit(self) -> None:
        if isinstance(row := self._row, Mistake):
            keep = partial(mistake_book.annotate, self.study, row)
            self.app.push_screen(
                NoteDialog("Your note", row.note, "what to remember next time", keep)
            )
        elif row:
            self.app.push_screen(JournalForm(row))

    def action_open(self) -> None:
        if exercise := self._row and self.study.catalog.find_exercise(self._row.exercise):
            self.shell.go.to_step(
                steps.find_step(self.study, StepKind(exercise.kind), exercise.id), on_top=True
            )
        else:
            self.shell.say("That is not a drill or a problem here.")

    def action_dismiss_row(self) -> None:
        if isinstance(row := self._row, Mistake):
            mistake_book.set_dismissed(self.study, row, row.state == "open")
            self._reload()
        elif row:
            dialog = ConfirmDialog(f"Delete the entry of {row.day} for {row.exercise}?", "Delete")
            self.shell.ask(dialog, lambda _: journal.delete(self.study, row))

    @property
    def _row(self) -> Mistake | Entry | None:
        return self._rows[self._list.highlighted or 0] if self._rows else None

    def _narrow(self, wanted: Filter) -> None:
        self._filter, self._limit = wanted, PAGE
        self._list.highlighted = None
        self._reload()

    def _reload(self) -> None:
        place, today = self._list.highlighted or 0, self.study.today
        self._rows = mistake_book.find_both(self.study, self._filter, self._limit)
        with self._list.prevent(OptionList.OptionHighlighted):
            self._list.set_options(mistake_pages.row_line(row, today) for row in self._rows)
            self._list.highlighted = min(place, len(self._rows) - 1) if self._rows else None
        titled(self._list, describe_filter(self._filter))
        self._show_row()

    def _show_row(self) -> None:
        if row := self._row:
            self._page.show(self._describe(row), "Enter opens it in full")
        else:
            nothing = (
                EMPTY
                if self._filter == Filter()
                else "Nothing matches. Press / or f to look again."
            )
            self._page.show(plain(nothing, MUTED), "")

    def _describe(self, row: Mistake | Entry, *, in_full: bool = False) -> RenderableType:
        """Moving down the list must not cost the learner an unaided solve."""
        if isinstance(row, Mistake):
            found = mistake_book.evidence(self.study, row.exercise, row.code)
        else:
            found = mistake_book.evidence_for_entry(self.study, row)
        if in_full:
            mistake_book.read_fix(self.study, row.exercise, found)
        elif mistake_book.would_aid(self.study, row.exercise, found):
            found = replace(found, fix="", is_fix_hidden=True)
        if isinstance(row, Mistake):
            return mistake_pages.mistake_page(row, found, self.study.today)
        fields = mistake_pages.entry_fields(row, journal.against_measurement(self.study, row))
        return Group(fields, mistake_pages.evidence(found))
