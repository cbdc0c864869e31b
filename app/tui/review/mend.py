"""Mend it: find the line that holds your misconception in other code, and fix it."""

from functools import partial

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding

from app.study.mistakes import mending
from app.study.mistakes.mending import Mend
from app.study.practice.attempts import RecordedAttempt
from app.study.practice.grading import GradedAttempt
from app.study.review import due_reviews
from app.study.review.due_reviews import Review
from app.tui.practice.solving import SolvingScreen
from app.tui.review.short_reviews import ReviewPage
from app.tui.review.solve_again import SolveAgain
from app.tui.shell.dialogs import ConfirmDialog
from app.tui.shell.page import Pane, titled
from app.views import mend_pages
from app.views.text import MUTED, plain
from app.views.verdict import report

# These are about the learner's own solution, or would do the finding for them.
NOT_HERE = ("journal", "versions", "throw_out", "find_line")
FREE_TRIES = 1


class ChoosingMend(ReviewPage):
    """Choosing runs the grader, which the keys must not wait for."""

    def compose_body(self) -> ComposeResult:
        yield Pane("Mend it", plain("Choosing the code…", MUTED))

    def on_mount(self) -> None:
        self.shell.in_background(partial(mending.choose, self.study, self.review), self._arrive)

    def on_screen_resume(self) -> None:
        self._go_on()

    _chosen: tuple[Mend | None] | None = None

    def _arrive(self, mend: Mend | None) -> None:
        self._chosen = (mend,)
        self._go_on()

    def _go_on(self) -> None:
        if not (self._chosen and self.is_attached and self.app.screen is self):
            return
        (mend,), self._chosen, review = self._chosen, None, self.review
        if mend:
            self.app.switch_screen(MendScreen(review, mend))
        else:
            solve = due_reviews.as_solve(self.study, review.exercise, review.mistakes)
            self.app.switch_screen(SolveAgain(solve))


class MendScreen(SolvingScreen, ReviewPage):
    ABOUT = (
        "This code is nearly right. Find the line at fault, fix it, and run it. Nothing that goes "
        "wrong here is filed. A later solve from blank is what clears your mistake."
    )
    DEFAULT_CSS = "MendScreen.-narrow.-rated #editor { max-height: 50%; min-height: 5; }"
    BINDINGS = [
        Binding("ctrl+g", "reveal", "Show the fix", tooltip="Give up, and see it", priority=True)
    ]

    def __init__(self, review: Review, mend: Mend) -> None:
        super().__init__(review)
        self.mend = mend
        self.set_up(mend.exercise.id, from_blank=False, file=mending.begin(self.study, mend))
        titled(self.editor, f"Mend it · {mend.exercise.title}")
        self.rating.mended = mend.key
        self._hints = self._failures = 0

    def compose_body(self) -> ComposeResult:
        yield from super().compose_body()
        yield self.rating

    def on_mount(self) -> None:
        if verdict := self.mend.verdict:
            self.finder.follow(GradedAttempt(self.exercise, self.mend.source, 0, verdict, 0))
        self.result.show_outcome("Find the fault", None, mend_pages.brief(self.review, self.mend))
        self.bring_forward(result=True)
        self.call_after_refresh(self.editor.go_to_line, 1)

    def on_unmount(self) -> None:
        if self.rating.display:
            with self.shell.reporting():
                self.editor.sheet.path.unlink(missing_ok=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in NOT_HERE

    def record(self, graded: GradedAttempt) -> None:
        """The code is not the learner's, so it is no attempt of theirs."""

    def verdict_parts(self, graded: GradedAttempt) -> list[RenderableType]:
        if graded.verdict.passed:
            return [mend_pages.lesson(self.mend)]
        return [report(graded.verdict), plain("^t hint · F12 trace · F5 start again", MUTED)]

    def follow_verdict(self, graded: GradedAttempt, recorded: RecordedAttempt | None) -> None:
        if graded.verdict.passed:
            self._rate(succeeded=True)
        self._failures += graded.verdict.status in ("fail", "timeout")

    def action_hint(self) -> None:
        self._hints += 1
        line = self.mend.line_in(self.editor.text) if self._hints > 1 else None
        self.editor.mark_line(line)
        self.result.show_lead(mend_pages.hint(self.mend, line))
        self.bring_forward(result=True)

    def action_reveal(self) -> None:
        def show(_: object = None) -> None:
            self.result.show_outcome("The fix", None, mend_pages.lesson(self.mend, with_fix=True))
            self.bring_forward(result=True)
            self.shell.soon(partial(self._rate, succeeded=False))

        if self.rating.display:
            show()
        else:
            question = "The review is then rated Again, and comes back soon with other code."
            self.shell.ask(ConfirmDialog(question, "Show the fix"), show)

    def _rate(self, *, succeeded: bool) -> None:
        if not self.rating.display:
            self.add_class("-rated")
            self.rating.open(succeeded, helped=self._hints > 0 or self._failures > FREE_TRIES)
