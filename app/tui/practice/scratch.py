"""A lesson's snippet in a scratch file, beside what it prints."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container

from app.study.plan.days import Step
from app.study.practice.workspace import WorkspaceFile
from app.tui.practice.draft_editor import DraftEditor
from app.tui.practice.script_pane import ScriptPane
from app.tui.shell.page import Page, titled


class ScratchScreen(Page):
    ABOUT = (
        "Change the snippet and run it. The lesson's earlier snippets stand above it, and run "
        "first. An expression on a line of its own shows its value. Your changes are kept."
    )
    AUTO_FOCUS = "#editor"
    DEFAULT_CSS = """
    ScratchScreen #editor { padding: 0; height: 1fr; width: 1fr; }
    ScratchScreen #output { height: 1fr; width: 1fr; }
    ScratchScreen.-wide #panes { layout: horizontal; }
    """
    BINDINGS = [
        Binding("ctrl+r", "run", "Run", tooltip="Run the file", priority=True),
        Binding("ctrl+o", "edit_outside", "Your editor", tooltip="Edit in $VISUAL or $EDITOR"),
        Binding("f5", "reset", "Reset", tooltip="Go back to the lesson's code"),
        Binding("f4", "versions", "Earlier versions", tooltip="Bring back a draft", show=False),
        Binding("pagedown", "page(1)", show=False, priority=True),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("escape", "back", "Back", tooltip="Stop the run, or return to the lesson"),
    ]

    def __init__(self, lesson: Step, file: WorkspaceFile, *, run_at_once: bool) -> None:
        super().__init__()
        self._lesson = lesson
        self._editor = titled(DraftEditor(file), "Scratch")
        self._output = ScriptPane(id="output")
        self._run_at_once = run_at_once and file.text == file.starter

    def timed_as(self) -> tuple[str, str]:
        return self._lesson.key, self._lesson.kind

    def compose_body(self) -> ComposeResult:
        yield Container(self._editor, self._output, id="panes")

    def on_mount(self) -> None:
        if self._run_at_once:
            self.action_run()
        else:
            self.shell.in_background(self.study.runner.prepare)

    def on_screen_resume(self) -> None:
        self._editor.follow_settings()

    def save_work(self) -> None:
        self._editor.save()

    def action_run(self) -> None:
        self._editor.follow()
        self.try_to_save()
        self._output.start(self._editor.text, as_session=True)

    def action_edit_outside(self) -> None:
        self._editor.edit_outside()
        self.action_run()

    def action_reset(self) -> None:
        self._editor.reset()

    def action_versions(self) -> None:
        self._editor.choose_version()

    def action_page(self, direction: int) -> None:
        self._output.turn(direction)

    def action_back(self) -> None:
        if not self._output.stop():
            super().action_back()
