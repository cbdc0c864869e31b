"""The form that adds a lesson as a day, from a file or pasted, with its steps to tick."""

import os
from functools import partial
from pathlib import Path

from rich.text import Text
from textual.app import ComposeResult
from textual.timer import Timer
from textual.widgets import Input, SelectionList, Static, TextArea

from app.study.authoring import add_day
from app.study.authoring.add_day import AddedDay, DayDraft
from app.study.authoring.making.lessons import lesson_code, needs_making
from app.study.errors import EXPECTED, Refused, explain
from app.study.plan.days import Step
from app.study.text import printable
from app.tui.authoring.consent import RunCodeDialog
from app.tui.shell.dialogs import Form, field, line_input
from app.views.text import MUTED, one_line, plain
from app.views.today_rows import kind_label, subject

PAUSE_S = 0.2
TITLE_HINT = "taken from the text"
# The file's name as typed, and the pasted text.
Source = tuple[str, str]


class AddDayForm(Form[AddedDay]):
    """Closing it keeps the pasted text for next time."""

    DEFAULT_CSS = """
    AddDayForm TextArea { height: 6; }
    AddDayForm .field > SelectionList { width: 1fr; }
    AddDayForm .remark { margin-left: 19; }
    """

    def __init__(self, plan: str) -> None:
        super().__init__("Add a day")
        self._kept = add_day.unsent_text(self.study)
        self._file = line_input(placeholder="text, Markdown, a web page or a notebook", id="file")
        self._text = TextArea(self._kept, id="text", compact=True, placeholder="the lesson itself")
        self._text.cursor_blink = False
        self._title = line_input(placeholder=TITLE_HINT, id="title")
        self._plan = line_input(plan, "a new name starts a new plan", id="plan")
        self._ticks: SelectionList[int] = SelectionList(compact=True, classes="lines")
        self._ticks.styles.height = 8  # a dialog's lists otherwise grow, and this one must not
        self._remark = Static(classes="remark")
        self._offered: tuple[Step, ...] = ()
        self._unticked: set[Step] = set()
        self._pause: Timer | None = None
        self._is_making = False

    def compose_body(self) -> ComposeResult:
        yield field("Paste a post", self._text)
        yield field("Or a file", self._file)
        yield field("Title", self._title)
        yield field("Plan", self._plan)
        yield field("Steps", self._ticks)
        yield self._remark

    def on_mount(self) -> None:
        self._propose()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.input is self._file:
            self.on_text_area_changed()

    def on_text_area_changed(self) -> None:
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(PAUSE_S, self._propose)

    @property
    def _source(self) -> Source:
        return self._file.value.strip(), self._text.text

    def _draft(self, source: Source) -> DayDraft:
        file, text = source
        # A file that is dropped on the terminal lands where the cursor is.
        if not file and "\n" not in text.strip() and os.path.isfile(_path(text.strip())):  # noqa: PTH113
            file = text.strip()
        if file:
            return add_day.draft_from_file(self.study, _path(file))
        if not text.strip():
            raise Refused("Paste a post or name a file, and its steps are proposed here.")
        return add_day.draft_from_text(self.study, text)

    def _propose(self) -> None:
        source = self._source

        def attempt() -> DayDraft | Refused:
            try:
                return self._draft(source)
            except Refused as refusal:
                return refusal

        self.shell.in_background(attempt, partial(self._show, source))

    def _show(self, source: Source, draft: DayDraft | Refused) -> None:
        if not self.is_attached or source != self._source:
            return
        self._note_ticks()
        self._offered = draft.steps if isinstance(draft, DayDraft) else ()
        self._ticks.clear_options().add_options(
            (_line(step), index, step not in self._unticked)
            for index, step in enumerate(self._offered)
        )
        self._ticks.highlighted = 0 if self._offered else None
        self._title.placeholder = draft.title if isinstance(draft, DayDraft) else TITLE_HINT
        remark = str(draft) if isinstance(draft, Refused) else "Space ticks or unticks a step."
        if all(source) and isinstance(draft, DayDraft):
            remark = "The file is used. Clear its path to add the pasted text."
        self._remark.update(plain(remark))
        self.query_one(".complaint", Static).update("")

    def _note_ticks(self) -> None:
        ticked = {self._offered[index] for index in self._ticks.selected}
        self._unticked = (self._unticked | set(self._offered)) - ticked

    def action_submit(self) -> None:
        try:
            if self.is_active and not self._is_making:
                self._ask_or_add()
        except Refused as refusal:
            self._complain(refusal)

    def _ask_or_add(self) -> None:
        source = self._source
        draft = self._draft(source)
        self._note_ticks()
        steps = [step for step in draft.steps if step not in self._unticked]
        if not steps:
            raise Refused("Tick at least one step.")
        plan = add_day.target_plan(self.study, self._plan.value.strip() or None)
        title = add_day.checked_title(draft, self._title.value)
        add = partial(add_day.add_with_drills, self.study, plan, draft, steps, title)
        functions = [step.function for step in steps if needs_making(self.study, step)]
        if not functions or add_day.already_added(self.study, plan, draft):
            self._end(source, add(may_run_code=False))
            return

        def attempt(agrees: bool) -> AddedDay | Exception:
            try:
                return add(
                    may_run_code=agrees, progress=partial(self.shell.soon, self._show_making)
                )
            except EXPECTED as fault:
                return fault

        def start(agrees: bool) -> None:
            self._is_making = True
            self.shell.in_background(partial(attempt, agrees), partial(self._end, source))

        self.try_to_save()
        self.shell.ask(RunCodeDialog(functions, lesson_code(draft.lesson)), start)

    def _show_making(self, function: str) -> None:
        self._remark.update(plain(f"Making a drill of {function}… Escape cancels."))

    def _end(self, source: Source, added: AddedDay | Exception) -> None:
        self._is_making = False
        if isinstance(added, Exception):
            self._complain(added)
        elif self.is_attached:
            if not source[0]:
                self._text.clear()
            self.save_work()
            if causes := [one.cause for one in added.not_made if one.cause != add_day.NOT_RUN]:
                self.study.notice(" ".join(causes))
            self.finish(added)

    def _complain(self, fault: Exception) -> None:
        self.query_one(".complaint", Static).update(plain(explain(fault)))

    def save_work(self) -> None:
        if self._text.text != self._kept:
            add_day.keep_unsent_text(self.study, self._text.text)
            self._kept = self._text.text

    def action_cancel(self) -> None:
        if self._is_making:
            self.study.runner.cancel()
        self.try_to_save()
        self.finish(None)


def _path(typed: str) -> Path:
    """A file dropped on a terminal arrives in quotes, or with its spaces escaped."""
    spellings = (typed, typed.strip("'\""), typed.replace("\\ ", " "))
    paths = [os.path.expanduser(printable(spelling)) for spelling in spellings]  # noqa: PTH111
    return Path(next(filter(os.path.exists, paths), paths[1]))


def _line(step: Step) -> Text:
    own = ("  from the post's code" * bool(step.function), MUTED)
    return Text.assemble(f"{kind_label(step):<11}", one_line(subject(step)), own)
