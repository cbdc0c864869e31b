"""How a review was rated, with the keys to change it, undo it or call the mistake a slip."""

from rich.console import Group
from rich.text import Text
from textual.binding import Binding
from textual.widgets import Static

from app.study.review import ratings
from app.study.review.due_reviews import Review
from app.study.review.ratings import RatedReview
from app.study.review.schedule import RATINGS
from app.study.text import counted
from app.tui.shell.page import titled
from app.tui.shell.shell import running_shell
from app.views.text import ACCENT, GOOD, MUTED, plain, relative_day


class RatingBar(Static, can_focus=True):
    DEFAULT_CSS = "RatingBar { display: none; height: auto; }"
    BINDINGS = [
        *(
            Binding(str(number), f"rate({number})", name, show=False, tooltip=f"Rate it {name}")
            for number, name in RATINGS.items()
        ),
        Binding("enter", "screen.next", show=False),
        Binding("u", "undo", "Undo", tooltip="Take the rating back", show=False),
        Binding("d", "dismiss", "Just a slip", tooltip="Stop bringing this back", show=False),
    ]

    def __init__(self, review: Review) -> None:
        super().__init__()
        titled(self, "Rating")
        dismissal = "just a slip" if any(review.mistakes) else "never again"
        self.border_subtitle = f"Enter next · 1 to 4 rate · u undo · d {dismissal}"
        self._review = review
        self._succeeded = True
        # The key of the code that a mend showed.
        self.mended = ""
        self.auto_links = False
        self.rated: RatedReview | None = None
        self.shell = running_shell()

    def open(self, succeeded: bool | None, *, helped: bool = False) -> None:
        """Record the proposed rating at once; with None, wait for the learner's own."""
        self.display = True
        self.screen.set_focus(self)
        self._draw()
        if succeeded is not None:
            self._succeeded = succeeded
            seconds = self.shell.timekeeper.seconds
            self.action_rate(
                ratings.propose(self.shell.study, self._review, succeeded, seconds, helped=helped)
            )

    def action_rate(self, rating: int) -> None:
        self.rated = ratings.rate(
            self.shell.study,
            self._review,
            rating,
            succeeded=self._succeeded,
            instead_of=self.rated,
            mended=self.mended,
        )
        self._draw()

    def action_dismiss(self) -> None:
        self.rated = ratings.dismiss(self.shell.study, self._review, self.rated)
        self._draw()

    def action_undo(self) -> None:
        if self.rated:
            ratings.undo(self.shell.study, self.rated)
            self.rated = None
            self._draw()

    def _draw(self) -> None:
        chosen = self.rated and self.rated.rating
        scale = Text()
        for number, name in RATINGS.items():
            button = Text(f" {number} {name} ", f"reverse {ACCENT}" if number == chosen else "")
            scale.append_text(button.on(click=f"rate({number})")).append(" ")
        self.update(Group(scale, self._outcome()))
        self.shell.refresh_today()

    def _outcome(self) -> Text:
        rated = self.rated
        if rated is None:
            return plain("Not rated. Press 1 to 4.", MUTED)
        if rated.rating is None:
            return plain("Dismissed. It will not come back.")
        line = plain(f"Rated {RATINGS[rated.rating]}. ")
        if rated.cleared:
            line.append(f"Cleared {counted(len(rated.cleared), 'mistake')}. ", f"bold {GOOD}")
        elif rated.aided:
            line.append("You had help today, so nothing is cleared. ")
        if rated.due:
            line.append(f"It comes back {relative_day(rated.due, self.shell.study.today)}.")
        return line
