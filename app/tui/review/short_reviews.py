"""Reviews: what all share, a fresh question, and rating a problem solved elsewhere."""

from collections.abc import Iterator

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding

from app.study.mistakes import mistake_book
from app.study.plan.today import REVIEW, Today
from app.study.practice import questions
from app.study.review import ratings
from app.study.review.due_reviews import Review
from app.tui.practice.question_panel import QuestionPanel
from app.tui.review.rating_bar import RatingBar
from app.tui.shell.page import Command, Page, Pane
from app.views import mistake_pages
from app.views.previews import FORMS


class ReviewPage(Page):
    BINDINGS = [
        Binding("ctrl+n", "next", "Next", tooltip="Go on to the next review"),
    ]

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review = review
        self.rating = RatingBar(review)

    def heading(self, today: Today) -> str:
        left = f" · {len(today.reviews)} left" * bool(today.reviews)
        return f"Review{left} · {FORMS[self.review.form]} · {self.card_subject()}"

    def timed_as(self) -> tuple[str, str]:
        return f"{REVIEW}/{self.review.form}/{self.review.exercise}", REVIEW

    def card_subject(self) -> str:
        return self.review.title or self.review.exercise

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        yield "Dismiss as a slip", "Stop bringing this back", "dismiss_review"

    def action_dismiss_review(self) -> None:
        ratings.dismiss(self.study, self.review, self.rating.rated)
        self.action_next()

    def action_next(self) -> None:
        self.shell.go.to_next_review()


class FreshQuestionScreen(ReviewPage):
    ABOUT = "A kind of question that you missed before, with new numbers."

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self._posed = questions.pose(self.study, review.exercise)
        self._panel = QuestionPanel()

    def compose_body(self) -> ComposeResult:
        yield from (self._panel, self.rating)

    def on_mount(self) -> None:
        self._panel.pose(self._posed, self._posed.title)

    def on_question_panel_answered(self, event: QuestionPanel.Answered) -> None:
        if self._panel.is_open:
            marking = questions.answer(self.study, self._posed, event.typed)
            self._panel.show_marking(self._posed, event.typed, marking)
            if marking.status != "unclear":
                self.rating.open(marking.status == "right")


class SelfRatedScreen(ReviewPage):
    ABOUT = "There is no judge for this one here, so you rate yourself."
    BINDINGS = [
        Binding("space", "reveal", "Show my notes", tooltip="See what went wrong, and rate it")
    ]
    TASK = (
        "Solve {name} again from blank, where you solved it before.\n\n"
        "Then press Space to see what went wrong last time, and rate yourself: Again if it caught "
        "you again or you needed help, anything else if you solved it unaided."
    )

    def compose_body(self) -> ComposeResult:
        yield Pane(self.review.exercise, self.TASK.format(name=self.review.exercise))
        yield self.rating

    def action_reveal(self) -> None:
        name = self.review.exercise
        due = [
            m
            for m in mistake_book.find(self.study, mistake_book.Filter(exercise=name))
            if m.code in self.review.mistakes
        ]
        pages = [
            mistake_pages.mistake_page(
                m, mistake_book.evidence(self.study, name, m.code), self.study.today
            )
            for m in due
        ]
        if pages:
            self.query_one(Pane).show(Group(*pages))
        self.rating.open(None)
