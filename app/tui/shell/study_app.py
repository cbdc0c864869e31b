"""What any screen may ask of the application: the study, toasts, dialogs and background work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol, runtime_checkable

from textual.app import App
from textual.notifications import SeverityLevel
from textual.screen import Screen

from app.study.context import Study
from app.study.errors import EXPECTED, explain
from app.study.plan.today import today
from app.study.text import printable
from app.tui.shell.timekeeper import Timekeeper
lazy from drills.core.runner import Cancelled


@runtime_checkable
class SavesWork(Protocol):
    def try_to_save(self) -> bool: ...


class StudyApp(App[None]):
    # From this many columns on, screens put their panes side by side.
    WIDE = 110

    def __init__(self, study: Study) -> None:
        super().__init__()
        self.study = study
        self.today = today(study)
        self.timekeeper = Timekeeper(study)
        self._reported = 0

    def refresh_today(self) -> None:
        """Read the day's state again, and report anything that had to be stepped round."""
        self.today = today(self.study)
        if fresh := self.study.notices[self._reported :]:
            more = f"\n{len(fresh) - 1} more: `dailygrad verify` lists them." * (len(fresh) > 1)
            self.say(fresh[0] + more, "warning")
        self._reported = len(self.study.notices)

    def save_everything(self) -> bool:
        saved = [
            screen.try_to_save() for screen in self.screen_stack if isinstance(screen, SavesWork)
        ]
        with self.reporting():
            self.timekeeper.flush()
        return all(saved)

    def say(self, message: str, severity: SeverityLevel = "information") -> None:
        """Show a toast. Safe from any thread, and for any text."""
        seconds = 4 if severity == "information" else 12
        self.notify(printable(message), severity=severity, timeout=seconds, markup=False)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turn a refusal or a storage fault into a toast."""
        try:
            yield
        except EXPECTED as error:
            self.say(explain(error), "error")

    def ask[Result](self, dialog: Screen[Result], then: Callable[[Result], object]) -> None:
        """Open a dialog, and pass on its answer unless it is cancelled."""

        def answered(result: Result | None) -> None:
            with self.reporting():
                if result is not None:
                    then(result)

        self.push_screen(dialog, answered)

    def in_background[Result](
        self, work: Callable[[], Result], then: Callable[[Result], object] | None = None
    ) -> None:
        """Do `work` in a thread, and pass its result to `then` on the UI thread."""

        def run() -> None:
            with suppress(Cancelled), self.reporting():
                result = work()
                if then:
                    self.soon(then, result)

        self.run_worker(run, thread=True)

    def soon(self, action: Callable[..., object], *arguments: object) -> None:
        """Call `action` on the UI thread, from any thread, without waiting for it."""

        def call() -> None:
            with self.reporting():
                if self.is_running and not self._exit:
                    action(*arguments)

        self.call_later(call)
