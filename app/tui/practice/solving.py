"""The editor, the task and the result: the part of the workbench that a review shares."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from app.study.authoring.making import unfair
from app.study.mistakes import mistake_book
from app.study.practice import attempts, grading, hints, workspace
from app.study.practice.attempts import RecordedAttempt
from app.study.practice.grading import GradedAttempt
from app.tui.practice.draft_editor import DraftEditor
from app.tui.practice.growth import GrowthReport
from app.tui.practice.line_finder import LineFinder
from app.tui.practice.own_input import OwnInput
from app.tui.practice.result_pane import ResultPane
from app.tui.practice.script_pane import ScriptOutput
from app.tui.practice.trace_dialog import TraceDialog
from app.tui.shell.dialogs import ChoiceDialog, ConfirmDialog, TextDialog
from app.tui.shell.page import Command, Page, Pane, titled
from app.views.mistake_pages import code, section
from app.views.prose import prose
from app.views.text import CAUTION, MUTED, plain
from app.views.verdict import consequences, headline, report


def _key(key: str, action: str, name: str, tooltip: str, show: bool = False) -> Binding:
    return Binding(key, action, name, tooltip=tooltip, show=show, priority=True)


@dataclass(frozen=True, eq=False)
class EditorRun:
    """One press of the run key."""

    source: str
    # How far the grader has got, as its thread reports it.
    shares: list[float] = field(default_factory=list)


class SolvingScreen(Page):
    ABOUT = (
        "Write the function and run it. Your code is saved as you type, in a plain file that any "
        "editor can change too. A hint or a look at the solution is recorded for the day."
    )
    AUTO_FOCUS = "#editor"
    DEFAULT_CSS = """
    SolvingScreen #editor { padding: 0; }
    SolvingScreen.-narrow #editor { height: auto; min-height: 9; max-height: 55%; }
    SolvingScreen.-narrow.-plotted #editor { min-height: 3; max-height: 5; }
    SolvingScreen.-narrow #result, SolvingScreen.-narrow.-result #task { display: none; }
    SolvingScreen.-narrow.-result #result { display: block; }
    SolvingScreen.-wide #panes { layout: grid; grid-size: 2 2; grid-columns: 2fr 3fr; }
    SolvingScreen.-wide #task { row-span: 2; }
    """
    BINDINGS = [
        _key("ctrl+r", "run", "Run", "Grade your code; Escape cancels a run", show=True),
        _key("ctrl+t", "hint", "Hint", "Show one more hint", show=True),
        _key("ctrl+f", "find_line", "Find the line", "Mark the line at fault; it is a hint", True),
        _key("f12", "trace", "Trace", "Follow your code line by line on the failing input"),
        _key("ctrl+o", "edit_outside", "Your editor", "Edit in $VISUAL or $EDITOR, then grade"),
        _key("f2", "flip", "Task", "Switch between the task and the result", show=True),
        _key("pagedown", "page(1)", "Scroll down", "Read on in the task or the result"),
        _key("pageup", "page(-1)", "Scroll up", "Go back in the task or the result"),
        _key("f3", "own_input", "Your own input", "Set your result beside the reference's"),
        _key("f4", "versions", "Earlier versions", "Bring back a draft or an attempt"),
        _key("f5", "reset", "Reset to the starter", "Ctrl+Z undoes it"),
        _key("f8", "throw_out", "Unfair input", "Throw it out, with the mistake that it filed"),
        _key("f9", "script", "Run as a script", "See what your file prints; nothing is graded"),
        _key("ctrl+g", "reveal", "Reference solution", "Read it after a pass, or give up"),
        _key("ctrl+l", "journal", "Journal", "Write or edit the entry for this problem"),
        Binding("ctrl+s", "save", show=False),
        Binding("escape", "back", "Back", tooltip="Return to the previous screen", show=False),
    ]

    def set_up(
        self, name: str, *, from_blank: bool, file: workspace.WorkspaceFile | None = None
    ) -> None:
        """`file` stands in for the learner's own solution."""
        self.exercise = self.study.catalog.exercise(name)
        self.from_blank = from_blank
        sheet = file or workspace.SolutionFile(self.study, self.exercise, from_blank=from_blank)
        self.editor = titled(DraftEditor(sheet), sheet.path.name + " · from blank" * from_blank)
        self.result = ResultPane()
        self.task_pane = Pane(self.exercise.title, id="task")
        self.growth = GrowthReport(self.shell, self.exercise, self.result)
        self.finder = LineFinder(self.shell, self.editor, self.result)
        self._recorded: RecordedAttempt | None = None
        self._graded: GradedAttempt | None = None
        # Only the UI thread changes this, or "Running…" could be drawn over the verdict.
        self._grading: EditorRun | None = None
        self._finished = False

    def record(self, graded: GradedAttempt) -> RecordedAttempt | None:
        """Called in the grading thread."""
        raise NotImplementedError

    def after_solving(self) -> None:
        """Called after a pass has been recorded and shown."""

    def after_giving_up(self) -> None:
        """Called when the solution has been shown to a learner who had not passed."""

    def has_passed(self) -> bool:
        return attempts.has_passed(self.study, self.exercise, from_blank_today=self.from_blank)

    def compose_body(self) -> ComposeResult:
        self._show_task(hints.hints_shown(self.study, self.exercise))
        yield Container(self.task_pane, self.editor, self.result, id="panes")

    def on_resize(self) -> None:
        # Side by side the task leads; stacked, the editor does.
        wide = self.size.width >= self.shell.WIDE
        panes = self.query_one("#panes")
        first, second = (self.task_pane, self.editor) if wide else (self.editor, self.task_pane)
        panes.move_child(first, before=second)
        self._label_panes()

    def on_screen_resume(self) -> None:
        self.editor.follow_settings()
        self.shell.in_background(lambda: self.study.runner.prepare(self.exercise.folder))

    def on_text_area_changed(self) -> None:
        self.remove_class("-plotted")

    def on_unmount(self) -> None:
        file = self.editor.sheet
        if self.from_blank and self._finished and isinstance(file, workspace.SolutionFile):
            with self.shell.reporting():
                file.put_away()

    def save_work(self) -> None:
        self.editor.save()

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        if self._recorded and self._recorded.filed:
            yield "Change the diagnosis", "File the last run under another mistake", "rediagnose"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "throw_out":
            return bool(unfair.unfair_input(self._graded))
        if action == "find_line":
            return self.finder.can_look
        return action != "journal" or self.exercise.kind == "problem"

    def action_run(self) -> None:
        self.editor.follow()
        self.try_to_save()
        if self._grading:
            if self._grading.source == self.editor.text:
                return
            self.study.runner.cancel()
        self.finder.follow(None)
        self._grading = run = EditorRun(self.editor.text)
        # Most verdicts arrive before this would be read.
        self.set_timer(0.15, partial(self._show_running, run))
        self.shell.in_background(partial(self._grade, run))

    def action_back(self) -> None:
        if self._grading:
            self.study.runner.cancel()
            self._end_without_verdict(self._grading, "Cancelled")
        elif not self.finder.cancel():
            super().action_back()

    def action_save(self) -> None:
        self.editor.save()
        self.shell.say(f"Saved, as it is whenever you type, in {self.editor.sheet.path}")

    def action_hint(self) -> None:
        before = hints.hints_shown(self.study, self.exercise)
        shown = hints.next_hint(self.study, self.exercise)
        if shown == before and self.finder.show_change():
            self.bring_forward(result=True)
            return
        if shown == before:
            self.shell.say("There are no more hints. Ctrl+G shows the solution.")
        self._show_task(shown)
        self.bring_forward(result=False)

    def action_find_line(self) -> None:
        self.finder.find()
        self.bring_forward(result=True)

    def action_trace(self) -> None:
        if text := self.finder.failing_input:
            self.app.push_screen(TraceDialog(self.exercise, self.editor.text, text))
        else:
            self.action_own_input()

    def action_throw_out(self) -> None:
        assert self._graded
        withdrawn = unfair.throw_out(self.study, self._graded)
        self._graded = self._recorded = None
        self._show_task(hints.hints_shown(self.study, self.exercise))
        self.shell.say(f"Input thrown out{', and its mistake withdrawn' * bool(withdrawn)}.")
        self.action_run()

    def action_flip(self) -> None:
        self.bring_forward(result=not self.has_class("-result"))

    def action_page(self, direction: int) -> None:
        pane = self.result if self.has_class("-result") else self.task_pane
        pane.turn(direction)

    def action_edit_outside(self) -> None:
        self.editor.edit_outside()
        self.action_run()

    def action_script(self) -> None:
        self.editor.follow()
        is_problem = self.exercise.kind == "problem"
        self.app.push_screen(ScriptOutput(self.editor.text, is_problem=is_problem))

    def action_own_input(self) -> None:
        self.app.push_screen(OwnInput(self.exercise, self.editor.text))

    def action_reset(self) -> None:
        self.editor.reset()

    def action_versions(self) -> None:
        def look(_: int) -> None:
            hints.record_aid(self.study, self.exercise.id, hints.SAW_OWN_FIX)
            self.editor.choose_version()

        if self.from_blank and not self.has_passed():
            question = "Your old answers are among them, so a pass today would clear no mistake."
            self.shell.ask(ConfirmDialog(question, "Show earlier versions"), look)
        else:
            self.editor.choose_version()

    def action_reveal(self) -> None:
        if self.has_passed():
            self._show_solution(hints.READ_SOLUTION)
            return
        question = "You have not passed this yet. Reading the solution is recorded as giving up."
        self.shell.ask(
            ConfirmDialog(question, "Give up"), lambda _: self._show_solution(hints.GAVE_UP)
        )

    def action_journal(self) -> None:
        self.growth.open_journal()

    def action_rediagnose(self) -> None:
        assert self._recorded
        attempt, options = self._recorded.attempt, mistake_book.diagnoses(self.exercise)

        def refile(index: int) -> None:
            mistake_book.rediagnose(self.study, attempt, options[index])
            self.shell.say(f"Filed under: {options[index].title}")

        advice = [plain(option.advice) for option in options]
        self.shell.ask(ChoiceDialog("What went wrong?", [o.title for o in options], advice), refile)

    def bring_forward(self, *, result: bool) -> None:
        self.set_class(result, "-result")
        self._label_panes()

    def _label_panes(self) -> None:
        wide = self.size.width >= self.shell.WIDE
        for pane, other in ((self.task_pane, "result"), (self.result, "task")):
            in_front = self.has_class("-result") == (pane is self.result)
            pane.border_subtitle = ("PgDn scrolls" + f" · F2 {other}" * (not wide)) * in_front

    def _show_task(self, shown: tuple[str, ...]) -> None:
        parts: list[RenderableType] = []
        for number, hint in reversed(list(enumerate(shown, 1))):
            label = plain(f"Hint {number} of {len(self.exercise.hints)}", f"bold {CAUTION}")
            parts += [label, prose(hint), Text()]
        self.task_pane.show(Group(*parts, prose(self.exercise.statement)))

    def _show_solution(self, why: str) -> None:
        hints.record_aid(self.study, self.exercise.id, why)
        self._finished = True
        page = Group(
            code(self.exercise.reference), section("Why it works", prose(self.exercise.explanation))
        )
        after = self.after_giving_up if why == hints.GAVE_UP else lambda: None
        self.app.push_screen(
            TextDialog("Reference solution", page), lambda _: self.shell.soon(after)
        )

    def _show_running(self, run: EditorRun) -> None:
        if self._grading is run and self.is_attached:
            tried = f"{run.shares[-1]:.0%} of the inputs are done. " if run.shares else ""
            self.result.show_outcome(
                "Running…", None, plain(f"{tried}Escape cancels the run.", MUTED)
            )
            self.set_timer(0.5, partial(self._show_running, run))
            self.bring_forward(result=True)

    def _end_without_verdict(self, run: EditorRun, title: str) -> None:
        if self._grading is run and self.is_attached:
            self._grading = None
            self.result.show_outcome(title, None, plain("Ctrl+R runs it again.", MUTED))

    def _grade(self, run: EditorRun) -> None:
        """Runs in a thread. The verdict is shown even when it cannot be stored."""
        shell, recorded = self.shell, None
        try:
            replays = attempts.replays(self.study, self.exercise) if self.from_blank else ()
            graded = grading.grade(
                self.study, self.exercise, run.source, replays=replays, progress=run.shares.append
            )
            with shell.reporting():
                recorded = self.record(graded)
        except Exception:
            shell.soon(self._end_without_verdict, run, "Not graded")
            raise
        shell.soon(self._show_verdict, run, graded, recorded)

    def _show_verdict(
        self, run: EditorRun, graded: GradedAttempt, recorded: RecordedAttempt | None
    ) -> None:
        if not self.is_attached or self._grading not in (run, None):
            return
        self._grading = None
        verdict, self._recorded, self._graded = graded.verdict, recorded, graded
        self._finished |= verdict.passed
        self.finder.follow(graded)
        parts = self.verdict_parts(graded)
        self.result.show_outcome(headline(verdict, graded.milliseconds), verdict.passed, *parts)
        self.bring_forward(result=True)
        self.call_after_refresh(self.shell.soon, self._after_verdict, graded, recorded)

    def verdict_parts(self, graded: GradedAttempt) -> list[RenderableType]:
        verdict, recorded = graded.verdict, self._recorded
        parts: list[RenderableType] = [
            report(verdict),
            *(consequences(recorded) if recorded else ()),
        ]
        if verdict.passed:
            journal = " · ^l journal" * (self.exercise.kind == "problem")
            parts.append(plain(f"^n next · ^g reference solution{journal}", MUTED))
        if self.finder.can_look and self.finder.failing_input:
            throw_out = " · F8 this input is unfair" * bool(unfair.unfair_input(graded))
            parts.append(plain(f"^f find the line · F12 trace{throw_out}", MUTED))
        return parts

    def _after_verdict(self, graded: GradedAttempt, recorded: RecordedAttempt | None) -> None:
        """What can wait until the verdict is on screen."""
        self.shell.in_background(lambda: self.study.runner.prepare(self.exercise.folder))
        self.shell.refresh_today()
        if not self.is_attached:
            return
        self.refresh_bindings()
        self.follow_verdict(graded, recorded)

    def follow_verdict(self, graded: GradedAttempt, recorded: RecordedAttempt | None) -> None:
        self.growth.start(graded, recorded)
        if recorded and graded.verdict.passed:
            self.after_solving()
