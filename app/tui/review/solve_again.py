"""A review in which an exercise is solved from blank, on fresh inputs and those that caught you."""

from textual.app import ComposeResult

from app.study.practice import attempts
from app.study.practice.attempts import RecordedAttempt
from app.study.practice.grading import GradedAttempt
from app.study.review.due_reviews import Review
from app.tui.practice.solving import SolvingScreen
from app.tui.review.short_reviews import ReviewPage


class SolveAgain(SolvingScreen, ReviewPage):
    ABOUT = (
        "Solve it from blank; your old answer is hidden and kept. A pass with no hint clears "
        "this exercise's mistakes from earlier days."
    )

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self.set_up(review.exercise, from_blank=True)

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self.rating

    def record(self, graded: GradedAttempt) -> RecordedAttempt:
        return attempts.record(self.study, graded, from_blank=True, reviewing=True)

    def after_solving(self) -> None:
        if not self.rating.display:
            self.rating.open(succeeded=True)

    def after_giving_up(self) -> None:
        if self.is_attached and not self.rating.display:
            self.rating.open(succeeded=False)
