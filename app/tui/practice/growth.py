"""After a problem passes: ask for the claim, measure meanwhile, then show the two together."""

from functools import partial
from importlib import import_module

from algorithms.complexity.measurement import Measurement, describe
from app.study.mistakes import journal
from app.study.mistakes.journal import Entry
from app.study.practice import attempts, grading
from app.study.practice.attempts import RecordedAttempt
from app.study.practice.grading import GradedAttempt
from app.tui.mistakes.journal_form import JournalForm
from app.tui.practice.result_pane import ResultPane
from app.tui.shell.shell import Shell
from drills.core.exercise import Exercise

ASK = "✓ Passed. How did you solve it? Your claim is then checked by measuring."


class GrowthReport:
    def __init__(self, shell: Shell, exercise: Exercise, pane: ResultPane) -> None:
        self._shell, self._exercise, self._pane = shell, exercise, pane
        self._graded: GradedAttempt | None = None
        self._attempt = ""
        self._measured: Measurement | None = None
        self._asking = False

    def start(self, graded: GradedAttempt, recorded: RecordedAttempt | None) -> None:
        self._graded, self._measured = graded, None
        if self._exercise.kind != "problem" or not graded.verdict.passed:
            return
        self._attempt = recorded.attempt if recorded else ""
        self._pane.show_progress(0)
        self._shell.in_background(partial(self._measure, graded, self._attempt))
        if recorded and recorded.first_pass_today:
            self._ask(journal.prefilled(self._shell.study, self._exercise), ASK)

    def open_journal(self) -> None:
        """Edit the entry for the latest solve, or start one if it has none."""
        self._ask(journal.for_latest_solve(self._shell.study, self._exercise))

    def _entry_today(self) -> Entry | None:
        study = self._shell.study
        return next(iter(journal.entries(study, exercise=self._exercise.id, day=study.today)), None)

    def _ask(self, entry: Entry, intro: str = "") -> None:
        def closed(_: Entry | None) -> None:
            self._asking = False
            self._shell.soon(self._reveal)

        self._asking = True
        self._shell.push_screen(JournalForm(entry, intro=intro), closed)

    def _measure(self, graded: GradedAttempt, attempt: str) -> None:
        shell = self._shell
        measured = grading.measure(shell.study, graded, partial(shell.soon, self._advance, graded))
        shell.study.runner.prepare()
        import_module("app.tui.widgets.plot")  # here, so that the screen does not pause for it
        shell.soon(self._arrive, graded, measured)
        if measured and attempt:
            attempts.record_measurement(shell.study, attempt, measured)

    def _advance(self, graded: GradedAttempt, share: float) -> None:
        if graded is self._graded:
            self._pane.show_progress(share)

    def _arrive(self, graded: GradedAttempt, measured: Measurement | None) -> None:
        if graded is self._graded:
            self._measured = measured
            self._reveal()

    def _reveal(self) -> None:
        if self._measured and not self._asking and self._pane.is_attached:
            entry = self._entry_today()
            if not entry or entry.attempt != self._attempt:
                entry = Entry(self._exercise.id)
            best, best_space = self._exercise.best, self._exercise.best_space
            in_words = describe(self._measured, entry.complexity, best, entry.space, best_space)
            self._pane.show_measurement(self._measured, in_words)
