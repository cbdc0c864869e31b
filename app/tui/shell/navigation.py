"""Getting from screen to screen. Today is always at the bottom."""

from typing import Any, Literal, NamedTuple, Protocol

from textual.screen import Screen

from app.study.plan import position
from app.study.plan.days import Day, Step
from app.study.plan.today import Today
from app.study.review import due_reviews
from app.study.review.due_reviews import Review
from app.tui.shell.study_app import SavesWork, StudyApp


class Destination(NamedTuple):
    title: str
    key: str
    purpose: str


type DestinationName = Literal[
    "today",
    "plan",
    "mistakes",
    "cards",
    "notebook",
    "progress",
    "playground",
    "note",
    "export",
    "settings",
]
DESTINATIONS: dict[DestinationName, Destination] = {
    "today": Destination("Today", "", "The day's reviews and steps"),
    "plan": Destination("Plan", "p", "Every day, and any exercise by topic"),
    "mistakes": Destination("Mistakes", "m", "Past mistakes and journal entries"),
    "cards": Destination("Cards", "k", "Questions and answers of your own"),
    "notebook": Destination("Notebook", "n", "Recorded runs, and your own tables"),
    "progress": Destination("Progress", "g", "Streak, mastery and coming reviews"),
    "playground": Destination("Playground", "y", "Softmax under the arrow keys"),
    "note": Destination("Note", "w", "Write what you learned today, for the day's post"),
    "export": Destination("Export", "e", "Write your work to a file"),
    "settings": Destination("Settings", "comma", "Daily budget, editor and theme"),
}


class Screens(Protocol):
    """Handed in from above, since screens import the navigator and so it cannot import them."""

    def of_destination(self, name: DestinationName) -> Screen[Any] | None: ...
    def of_step(self, step: Step) -> Screen[Any]: ...
    def of_review(self, review: Review) -> Screen[Any]: ...
    def of_new_card(self, about: str) -> Screen[Any]: ...
    def of_finished_day(self, day: Day) -> Screen[Any]: ...


class Navigator:
    def __init__(self, app: StudyApp, screens: Screens) -> None:
        self._screens = screens
        self._app = app
        self._finished: Day | None = None
        self._reviews_seen: set[Review] = set()
        self._past_budget = False

    def to_place(self, name: DestinationName) -> None:
        screen = self._screens.of_destination(name)
        if screen and screen.is_modal:
            self._app.push_screen(screen)
        else:
            self._show(screen)

    def to_step(self, step: Step, *, on_top: bool = False) -> None:
        """With `on_top`, Escape returns to the present screen, not to Today."""
        screen = self._screens.of_step(step)
        if on_top:
            self._app.push_screen(screen)
        else:
            self._show(screen)

    def past(self, step: Step) -> None:
        """Go to the day's next open step after `step`, or to Today when there is none."""
        self._app.refresh_today()
        offers = self._app.today.offers
        place = next((n for n, offer in enumerate(offers) if offer.step.key == step.key), None)
        later = [] if place is None else offers[place + 1 :] + offers[:place]
        if upcoming := next((offer.step for offer in later if offer.state == "open"), None):
            self.to_step(upcoming)
        elif place is None and not self._finished:
            self.back()
        else:
            self._show(None)

    def to_reviews(self) -> None:
        """The budget limits what is suggested. Asking for more than that is allowed."""
        self._reviews_seen.clear()
        self._past_budget = not self._app.today.reviews
        if self._app.today.reviews_due:
            self.to_next_review()
        else:
            self._app.say("Nothing is due for review.")

    def to_next_review(self) -> None:
        self._app.refresh_today()
        due = due_reviews.all_due(self._app.study) if self._past_budget else self._app.today.reviews
        review = next((review for review in due if review not in self._reviews_seen), None)
        if review:
            self.to_review(review)
        else:
            self._show(None)

    def to_review(self, review: Review) -> None:
        self._reviews_seen.add(review)
        self._show(self._screens.of_review(review))

    def to_new_card(self, about: str) -> None:
        self._app.push_screen(self._screens.of_new_card(about))

    def back(self) -> None:
        screen = self._app.screen
        if (
            len(self._app.screen_stack) > 1
            and isinstance(screen, SavesWork)
            and screen.try_to_save()
        ):
            self._app.pop_screen()

    def notice_finished_day(self, before: Today) -> None:
        day = before.day
        if before.next_step and position.is_finished(
            day, position.states_in(self._app.study, day.scope)
        ):
            self._finished = day

    def sum_up_finished_day(self) -> None:
        day, self._finished = self._finished, None
        if day:
            self._app.push_screen(self._screens.of_finished_day(day))

    def _show(self, screen: Screen[Any] | None) -> None:
        """Leave `screen` alone on top of Today, unless that would drop unsaved work."""
        app = self._app
        app.clear_notifications()
        if not app.save_everything():
            return
        while len(app.screen_stack) > (2 if screen else 1):
            app.pop_screen()
        if screen and len(app.screen_stack) == 2:
            app.switch_screen(screen)
        elif screen:
            app.push_screen(screen)
