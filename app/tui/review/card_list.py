"""Every flashcard, to search, change or delete."""

from rich.text import Text
from textual.binding import Binding

from app.study.review import flashcards
from app.study.review.flashcards import Sides
from app.tui.review.card_form import CardForm
from app.tui.shell.dialogs import ConfirmDialog
from app.tui.shell.searched_list import SearchedList
from app.views import card_pages
from app.views.text import MUTED, plain

EMPTY = (
    "Press k here, or in a lesson, a mistake or a run, to write a question and its answer. It is "
    "then reviewed with the rest.\n\nA complexity claim or a prediction that proves wrong becomes "
    "a card by itself."
)


class CardListScreen(SearchedList[Sides]):
    TITLE = "Cards"
    ABOUT = "Your own cards, and your claims and predictions that proved wrong."
    BINDINGS = [
        Binding("k", "write_card", "New", tooltip="Write a question and its answer"),
        Binding("e", "edit", "Edit", tooltip="Change it; that also brings back a dismissed card"),
        Binding("d,delete", "delete", "Delete", tooltip="Delete this card"),
    ]

    def find(self, limit: int) -> list[Sides]:
        return flashcards.find(self.study, self.query_text, limit=limit)

    def line(self, row: Sides) -> Text:
        return card_pages.card_line(row)

    def show_row(self) -> None:
        if row := self.row:
            self.page.show(card_pages.card_page(row, self.study.today), "Enter edits it")
        else:
            self.page.show(plain("Nothing matches." if self.query_text else EMPTY, MUTED), "")

    def on_option_list_option_selected(self) -> None:
        self.action_edit()

    def action_edit(self) -> None:
        if row := self.row:
            self.app.push_screen(CardForm(row))

    def action_delete(self) -> None:
        if row := self.row:
            dialog = ConfirmDialog(f"Delete “{row.question[:200]}”?", "Delete")
            self.shell.ask(dialog, lambda _: flashcards.delete(self.study, row))
