"""Writing or changing a flashcard. It saves itself."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import TextArea

from app.study.review import flashcards
from app.study.review.flashcards import Sides
from app.tui.shell.dialogs import Form, field

AUTOSAVE_S = 2


class CardForm(Form[Sides]):
    DEFAULT_CSS = """
    CardForm TextArea { height: 6; margin-bottom: 1; }
    CardForm .field > Label { width: 11; }
    """
    BINDINGS = [Binding("escape", "cancel", "Close", tooltip="What you typed is kept")]

    def __init__(self, sides: Sides) -> None:
        super().__init__(" · ".join(filter(None, ("Card", sides.about))))
        # As this window last read or saved it.
        self._saved = sides
        self._question = _area(sides.question, "one thing that you want to keep knowing")
        self._answer = _area(sides.answer, "in your own words")

    def compose_body(self) -> ComposeResult:
        yield field("Question", self._question)
        yield field("Answer", self._answer)

    def on_mount(self) -> None:
        self.set_interval(AUTOSAVE_S, self.try_to_save)

    def _typed(self) -> Sides:
        return replace(self._saved, question=self._question.text, answer=self._answer.text)

    def save_work(self) -> None:
        typed = self._typed()
        if typed != self._saved and (typed.key or (typed.question + typed.answer).strip()):
            self._saved = replace(typed, key=flashcards.save(self.study, typed, self._saved).key)

    def submit(self) -> Sides:
        self.save_work()
        flashcards.require_whole(self._saved)
        self.shell.say("Card saved. It is reviewed with the rest, and k on Today lists it.")
        return self._saved

    def action_cancel(self) -> None:
        self.save_work()
        if self._saved.key and not self._saved.is_whole:
            self.shell.say("Kept as unfinished. It is reviewed once it has both sides.")
        self.finish(None)


def _area(text: str, placeholder: str) -> TextArea:
    area = TextArea(text, placeholder=placeholder, compact=True)
    area.cursor_blink = area.highlight_cursor_line = False
    area.move_cursor(area.document.end)
    return area
