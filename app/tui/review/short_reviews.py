"""The short reviews: spot it, a fresh question, and rating a problem solved elsewhere."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList

from app.study.mistakes import mistake_book
from app.study.mistakes.spot_it import CHOICES, lineup
from app.study.plan.today import REVIEW, Today
from app.study.practice import hints, questions
from app.study.review import ratings
from app.study.review.due_reviews import Review
from app.tui.practice.question_panel import QuestionPanel
from app.tui.review.rating_bar import RatingBar
from app.tui.shell.page import Command, Page, Pane, titled
from app.views import mistake_pages
from app.views.previews import FORMS
from app.views.text import BAD, GOOD, one_line, plain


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
        return f"Review{left} · {FORMS[self.review.form]} · {self.review.exercise}"

    def timed_as(self) -> tuple[str, str]:
        return f"{REVIEW}/{self.review.form}/{self.review.exercise}", REVIEW

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        yield "Dismiss as a slip", "Stop bringing this back", "dismiss_review"

    def action_dismiss_review(self) -> None:
        ratings.dismiss(self.study, self.review, self.rating.rated)
        self.action_next()

    def action_next(self) -> None:
        self.shell.go.to_next_review()


class SpotScreen(ReviewPage):
    ABOUT = "This is your own code, and an input on which it failed. Pick what is wrong with it."
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = "SpotScreen OptionList { height: 6; }"
    BINDINGS = [
        *(Binding(str(n), f"pick({n - 1})", show=False) for n in range(1, CHOICES + 1)),
        Binding("pagedown", "page(1)", "Scroll", tooltip="Read on; PgUp goes back", priority=True),
        Binding("pageup", "page(-1)", show=False, priority=True),
    ]

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self._lineup = lineup(self.study, review)
        self._page = Pane(
            "Your code, and an input it failed on", mistake_pages.failure(self._lineup.evidence)
        )
        choices = (one_line(f"{n}  {c.title}") for n, c in enumerate(self._lineup.choices, 1))
        self._choices = titled(OptionList(*choices, classes="lines"), "What is wrong? Press 1 to 4")

    def compose_body(self) -> ComposeResult:
        yield from (self._page, self._choices, self.rating)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_pick(event.option_index)

    def action_page(self, direction: int) -> None:
        self._page.turn(direction)

    def action_pick(self, index: int) -> None:
        choices, culprit, found = self._lineup.choices, self._lineup.culprit, self._lineup.evidence
        if not self._choices.display or index >= len(choices):
            return
        right = choices[index] == culprit
        parts: list[RenderableType] = (
            [] if right else [plain(f"✗ Not “{choices[index].title}”.", BAD)]
        )
        parts += [plain("✓ " * right + culprit.title, f"bold {GOOD}"), plain(found.advice)]
        self._page.show(
            Group(*parts, mistake_pages.evidence(found)), "Right" if right else "Not this time"
        )
        self._choices.display = False
        self.rating.open(right)
        if found.fix:
            hints.record_aid(self.study, self.review.exercise, hints.SAW_OWN_FIX)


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
