"""The form for one journal entry."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Select, Static, TextArea

from app.study.errors import Refused
from app.study.mistakes import journal
from app.study.mistakes.journal import Entry
from app.study.plan.days import Step
from app.tui.shell.dialogs import Form, field, line_input
from app.views.text import one_line, plain
lazy from app.study.authoring.making import logged

FIRST_IDEAS = [("Brute force", True), ("Something better", False)]


class JournalForm(Form[Entry]):
    """Closing it keeps whatever was typed."""

    DEFAULT_CSS = """
    JournalForm TextArea { height: 4; }
    JournalForm.-elsewhere TextArea { height: 3; }
    """
    BINDINGS = [Binding("escape", "cancel", "Close", tooltip="What you typed is kept")]

    def __init__(self, entry: Entry, step: Step | None = None, intro: str = "") -> None:
        super().__init__(f"Journal · {entry.exercise or 'a problem solved elsewhere'}")
        self._entry, self._step, self._intro = entry, step, intro
        self._opened = entry
        reasons = {
            code: found.title
            for code, found in journal.likeliest_reasons(self.study, entry).items()
        }
        reasons = {"": "Nothing went wrong"} | reasons
        reasons.setdefault(entry.reason, entry.reason)
        self._name_input = line_input(entry.exercise, "its name, such as Ransom Note")
        self._approach = line_input(entry.approach, "your idea, in a line", id="approach")
        self._first_idea = Select(
            FIRST_IDEAS,
            prompt="Not said",
            value=Select.NULL if entry.brute_force_first is None else entry.brute_force_first,
            compact=True,
        )
        self._complexity = line_input(entry.complexity, "such as O(n log n)", id="complexity")
        self._space = line_input(entry.space, "optional: extra memory, such as O(1)", id="space")
        self._why = line_input(entry.complexity_reason, "what takes the time", id="why")
        options = [(one_line(title), code) for code, title in reasons.items()]
        self._reason = Select(options, value=entry.reason, allow_blank=False, compact=True)
        self._note = TextArea(entry.note, id="note", compact=True, placeholder="what to remember")
        self._note.cursor_blink = False
        self._is_elsewhere = entry.exercise not in self.study.catalog.exercise_folders
        self._difficulty = Select(
            [(level.capitalize(), level) for level in journal.DIFFICULTIES],
            prompt="Not said",
            value=entry.difficulty if entry.difficulty in journal.DIFFICULTIES else Select.NULL,
            compact=True,
        )
        self._topic = line_input(entry.topic, "such as sliding window", id="topic")
        self._code = TextArea(
            entry.code, id="code", compact=True, placeholder="paste your solution"
        )
        self._code.cursor_blink = False
        self._example = line_input(
            "", "nums = [1, 2], k = 3: its reviews are then graded", id="example"
        )
        self.set_class(self._is_elsewhere, "-elsewhere")

    def compose_body(self) -> ComposeResult:
        if self._intro:
            yield Static(plain(self._intro), classes="intro")
        if not self._entry.exercise:
            yield field("Problem", self._name_input)
        yield field("Approach", self._approach)
        yield field("First idea", self._first_idea)
        yield field("Time complexity", self._complexity)
        yield field("Because", self._why)
        yield field("Space", self._space)
        yield field("What went wrong", self._reason)
        yield field("Note", self._note)
        if self._is_elsewhere:
            yield field("Difficulty", self._difficulty)
            yield field("Topic", self._topic)
            yield field("Code", self._code)
            yield field("Example", self._example)

    def _typed(self) -> Entry:
        first_idea = self._first_idea.value
        return replace(
            self._entry,
            exercise=self._name_input.value,
            approach=self._approach.value,
            brute_force_first=first_idea if isinstance(first_idea, bool) else None,
            complexity=self._complexity.value,
            complexity_reason=self._why.value,
            space=self._space.value,
            reason=str(self._reason.value),
            note=self._note.text,
            code=self._code.text,
            difficulty=level if isinstance(level := self._difficulty.value, str) else "",
            topic=self._topic.value,
        )

    def submit(self) -> Entry:
        typed = self._typed()
        if typed != self._entry or not typed.key or self._step:
            self._save(typed)
        examples = [self._example.value] * bool(self._example.value.strip())
        if examples and not self._entry.code:
            raise Refused("An example needs the code that solves it. Paste that too.")
        if examples and (request := logged.request_for(self.study, self._entry, examples)):
            self.shell.in_background(partial(logged.make_graded, self.study, self._entry, request))
        return self._entry

    def save_work(self) -> None:
        """With no chance to ask, keep a claim that cannot be read as plain text."""
        typed = self._typed()
        if typed != self._entry:
            self._save(journal.salvaged(self.study, typed))

    def _save(self, typed: Entry) -> None:
        self._entry = journal.save(self.study, typed, self._step, self._opened)
        self._opened = replace(journal.checked(self.study, typed), key=self._entry.key)

    def action_cancel(self) -> None:
        before = self._entry
        self.save_work()
        claims = (self._complexity, self._entry.complexity), (self._space, self._entry.space)
        if any(typed.value.strip() and not read for typed, read in claims):
            self.shell.say("That complexity could not be read, so it is kept as plain text.")
        self.finish(None if self._entry == before else self._entry)
