"""Reviewing a flashcard. The learner rates their own, and a refuted claim's answer is marked."""

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, Static

from app.study.errors import Refused
from app.study.practice import hints
from app.study.review import flashcards, refuted
from app.study.review.due_reviews import Review
from app.tui.review.card_form import CardForm
from app.tui.review.short_reviews import ReviewPage
from app.tui.shell.dialogs import line_input
from app.tui.shell.page import Pane, titled
from app.views import card_pages
from app.views.mistake_pages import code
from app.views.text import ACCENT, BAD, CAUTION, GOOD, plain


class CardReview(ReviewPage):
    ABOUT = (
        "One of your cards, or a claim or prediction of yours that proved wrong. Answer it before "
        "you look."
    )
    DEFAULT_CSS = """
    CardReview Pane > Static { max-width: 88; }
    CardReview #remark { padding: 0 2; }
    """
    BINDINGS = [
        Binding("space,enter", "reveal", "Show the answer", key_display="space"),
        Binding("ctrl+g", "give_up", "Show me", tooltip="See the answer; it counts as a miss"),
        Binding("e", "edit", "Edit", tooltip="Change this card"),
        Binding("pagedown", "page(1)", show=False, priority=True),
        Binding("pageup", "page(-1)", show=False, priority=True),
    ]

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self._sides = flashcards.named(self.study, review.exercise)
        self._solve = refuted.solve_behind(self.study, self._sides)
        self._is_marked = bool(self._sides.grounds)
        self._pane = Pane(self._sides.about or "Your card")
        form = "its number" if refuted.choices(self._sides) else "such as n log n"
        self._input = titled(line_input(placeholder=form), "Your answer")
        self._input.compact, self._input.display = False, self._is_marked
        self._remark = Static(id="remark")
        self._remark.display = False
        self._marking: list[Text] = []

    def compose_body(self) -> ComposeResult:
        self._draw()
        yield from (self._pane, self._remark, self._input, self.rating)

    def on_mount(self) -> None:
        self.set_focus(self._input if self._is_marked else self._pane)
        if self._solve:
            hints.record_aid(self.study, self._solve.exercise, hints.SAW_CODE)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_open = not self.rating.display
        offered = {"reveal": is_open and not self._is_marked, "edit": not is_open}
        return (offered | {"give_up": is_open and self._is_marked}).get(action, True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.rating.display:
            return
        try:
            right = refuted.is_right(self.study, self._sides, event.value)
        except Refused as unclear:
            self._remark.update(plain(str(unclear), CAUTION))
            self._remark.display = True
            return
        words, colour = ("✓ Right.", GOOD) if right else ("✗ Not this time.", BAD)
        self._marking = [Text(), plain(words, f"bold {colour}")]
        self._close(right)

    def action_reveal(self) -> None:
        self._close(None)

    def action_give_up(self) -> None:
        self._close(succeeded=False)

    def action_page(self, direction: int) -> None:
        self._pane.turn(direction)

    def action_edit(self) -> None:
        def reread(_: object) -> None:
            with self.shell.reporting():
                self._sides = flashcards.named(self.study, self._sides.key)
                self._draw()

        self.app.push_screen(CardForm(self._sides), reread)

    def _close(self, succeeded: bool | None) -> None:
        self._input.display = self._remark.display = False
        self.rating.open(succeeded)
        self._draw()
        self.refresh_bindings()

    def _draw(self) -> None:
        parts: list[RenderableType] = [plain(self._sides.question, "bold")]
        if self.rating.display:
            parts += [*self._marking, card_pages.answer(self._sides)]
        elif choices := refuted.choices(self._sides):
            parts += [Text(), *(plain(f"{n}  {one}") for n, one in enumerate(choices, 1))]
        elif not self._is_marked:
            parts += [Text(), plain("Answer it in your head, then press Space.", ACCENT)]
        if self._solve:
            parts += [Text(), code(self._solve.source)]
        self._pane.show(Group(*parts))
