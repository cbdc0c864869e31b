"""What the milestone screens share: one child process at a time, its progress, and stopping it."""

from collections.abc import Callable

from app.study.errors import EXPECTED, explain
from app.study.milestones import running
from app.tui.shell.page import Page
from drills.core.runner import Cancelled, Runner
from drills.milestones.report import Progress, Report


class TrainingPage(Page):
    # Its own runner, so that stopping it can never stop another screen's work.
    _runner: Runner | None = None
    _latest: Report | None = None

    @property
    def is_busy(self) -> bool:
        return self._runner is not None

    def show_progress(self, report: Report) -> None:
        raise NotImplementedError

    def show_fault(self, message: str) -> None:
        raise NotImplementedError

    def begin[Result](
        self, work: Callable[[Runner, Progress], Result], then: Callable[[Result], None]
    ) -> None:
        self.stop()
        runner = self._runner = running.new_runner()

        def draw() -> None:
            """A slow terminal skips to the newest report, and never falls behind."""
            report, self._latest = self._latest, None
            if report and runner is self._runner:
                self.show_progress(report)

        def progress(report: Report) -> None:
            self._latest = report
            self.shell.soon(draw)

        def end(action: Callable[[], None]) -> None:
            if runner is self._runner:
                self.stop()
                action()

        def run() -> None:
            try:
                result = work(runner, progress)
            except Cancelled:
                return
            except EXPECTED as error:
                message = explain(error)
                self.shell.soon(end, lambda: self.show_fault(message))
            else:
                self.shell.soon(end, lambda: then(result))

        self.shell.in_background(run)
        self.refresh_bindings()

    def stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            runner.close()
            self.refresh_bindings()

    def on_unmount(self) -> None:
        if self._runner:
            self._runner.close()
        self._runner = None
