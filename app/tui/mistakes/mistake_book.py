"""The mistake book: mistakes and journal entries in one searchable list."""

from dataclasses import replace
from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text
from textual.binding import Binding

from app.study.mistakes import journal, mistake_book
from app.study.mistakes.journal import Entry
from app.study.mistakes.mistake_book import Filter, Mistake
from app.study.mistakes.patterns import patterns
from app.study.plan import steps
from app.study.plan.step_kinds import StepKind
from app.tui.mistakes.filter_form import FilterForm, describe_filter
from app.tui.mistakes.journal_form import JournalForm
from app.tui.shell.dialogs import ConfirmDialog, NoteDialog, TextDialog
from app.tui.shell.page import WRITE_CARD
from app.tui.shell.searched_list import SearchedList
from app.views import mistake_pages
from app.views.text import MUTED, plain

EMPTY = "Mistakes are filed here as you make them. Press a to log a problem solved elsewhere."


class MistakeBookScreen(SearchedList[Mistake | Entry]):
    TITLE = "Mistakes and journal"
    ABOUT = "● is an open mistake, ✓ a cleared one, – a dismissed one, and ✎ a journal entry."
    BINDINGS = [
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
        Binding("s", "same", "Same mistake", tooltip="List it across exercises; again for all"),
        WRITE_CARD,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._filter = Filter()

    def find(self, limit: int) -> list[Mistake | Entry]:
        return mistake_book.find_both(
            self.study, replace(self._filter, query=self.query_text), limit
        )

    def line(self, row: Mistake | Entry) -> Text:
        return mistake_pages.row_line(row, self.shell.today.date)

    def caption(self) -> str:
        return describe_filter(self._filter)

    def card_subject(self) -> str:
        if isinstance(row := self.row, Mistake):
            return f"{row.exercise}: {row.title}"
        return row.exercise if row else ""

    def on_option_list_option_selected(self) -> None:
        if row := self.row:
            self.app.push_screen(TextDialog(row.exercise, self._describe(row, in_full=True)))

    def action_same(self) -> None:
        row = self.row
        code = row.code if isinstance(row, Mistake) else row.reason if row else ""
        self._narrow(Filter(reason="" if self._filter.reason else code))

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
        if isinstance(row := self.row, Mistake):
            keep = partial(mistake_book.annotate, self.study, row)
            self.app.push_screen(
                NoteDialog("Your note", row.note, "what to remember next time", keep)
            )
        elif row:
            self.app.push_screen(JournalForm(row))

    def action_open(self) -> None:
        if exercise := self.row and self.study.catalog.find_exercise(self.row.exercise):
            self.shell.go.to_step(
                steps.find_step(self.study, StepKind(exercise.kind), exercise.id), on_top=True
            )
        else:
            self.shell.say("That is not a drill or a problem here.")

    def action_dismiss_row(self) -> None:
        if isinstance(row := self.row, Mistake):
            mistake_book.set_dismissed(self.study, row, row.state == "open")
            self.reload()
        elif row:
            dialog = ConfirmDialog(f"Delete the entry of {row.day} for {row.exercise}?", "Delete")
            self.shell.ask(dialog, lambda _: journal.delete(self.study, row))

    def _narrow(self, wanted: Filter) -> None:
        self._filter = wanted
        self.start_again()

    def show_row(self) -> None:
        if row := self.row:
            self.page.show(self._describe(row), "Enter opens it in full")
        else:
            nothing = (
                EMPTY
                if self._filter == Filter() and not self.query_text
                else "Nothing matches. Press / or f to look again."
            )
            self.page.show(plain(nothing, MUTED), "")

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
            return mistake_pages.mistake_page(
                row, found, self.study.today, mistake_book.elsewhere(self.study, row)
            )
        fields = mistake_pages.entry_fields(row, journal.against_measurement(self.study, row))
        return Group(fields, mistake_pages.evidence(found))
