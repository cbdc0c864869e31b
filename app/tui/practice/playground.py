"""Softmax to play with: change a score or a knob, and everything else follows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Static

from app.study.practice.playground import (
    Control,
    Knob,
    PlaygroundSetup,
    Readout,
    entropy_by_temperature,
    read,
    trouble,
)
from app.tui.practice import playground_rows as rows
from app.tui.practice.playground_controls import Controls
from app.tui.widgets.plot import Plot, Series
from drills.core.errors import Refused

_ROWS_FOR_PLOT = 9
_ROWS_FOR_WORKING = 4
_ROWS_BESIDE_CLASSES = 14
_SCORE_TIP = (
    "Raise one score and the others lose probability: softmax shares out a total of 1, "
    "while each sigmoid minds only its own class."
)
_TIPS: dict[Control, str] = {
    Knob.TEMPERATURE: "Cold sharpens softmax towards the top score. Heat flattens it, and the "
    "entropy climbs towards ln C. The order of the classes never changes.",
    Knob.SHIFT: "Adding the same number to every z leaves softmax unchanged, on paper. "
    "Press shift+→ a few times and watch the naive side.",
    Knob.DTYPE: "Smaller types overflow sooner: exp gives out near 11 in float16, near 89 in "
    "bfloat16 and float32, and near 710 in float64.",
    Knob.TRUE_CLASS: "The loss looks only at the probability of the true class ★. "
    "The entropy does not care which class is true.",
}


class Playground(Widget, can_focus=True):
    DEFAULT_CSS = """
    Playground {
        height: 1fr;
        Controls, #measures, #working, Plot {
            border: round $foreground 25%;
            border-title-color: $text-muted;
            border-subtitle-color: $text-muted;
            padding: 0 1;
        }
        Controls, #measures, #working { text-wrap: nowrap; text-overflow: clip; }
        Controls.-current { border: round $border; border-title-color: $text-primary; }
        Horizontal { height: 6; }
        #knobs { width: 5fr; }
        #measures { width: 4fr; }
        #story { padding: 0 2; color: $text-muted; min-height: 2; }
        #story.-trouble { color: $text-warning; }
        #story.-refused { color: $text-error; }
        #prompt { display: none; height: 1; padding: 0 2; }
        #question { width: auto; color: $text-primary; text-style: bold; }
        Input { width: 1fr; }
    }
    """
    BINDINGS = [
        Binding(keys, action, description, show=bool(shown), key_display=shown, tooltip=tooltip)
        for keys, shown, action, description, tooltip in (
            ("up", "↑↓", "move(-1)", "Choose", "Go to the score or knob above"),
            ("down", None, "move(1)", "Choose next", "Go to the score or knob below"),
            ("right", "←→", "step(1)", "Change", "Raise the chosen value"),
            ("left", None, "step(-1)", "Lower", "Lower the chosen value"),
            ("shift+right", "⇧←→", "step(1, True)", "Leap", "Raise it by a big step"),
            ("shift+left", None, "step(-1, True)", "Leap down", "Lower it by a big step"),
            ("enter", "enter", "type", "Type", "Type a value; starting on a digit works too"),
            ("a,plus", None, "add", "Add", "Add a class"),
            ("x,delete", None, "remove", "Remove", "Remove the chosen class"),
            ("n", None, "rename", "Name", "Rename the chosen class"),
            ("space", None, "mark", "True class", "Make the chosen class the true one"),
            ("r", None, "reset", "Reset", "Put temperature, shift and dtype back"),
            ("u,ctrl+z", None, "undo", "Undo", "Take back the last change"),
        )
    ]

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.setup = PlaygroundSetup()
        self.cursor: Control = 0
        self._earlier: list[PlaygroundSetup] = []
        self._answer: Callable[[str], PlaygroundSetup] | None = None
        self._input = Input(compact=True, select_on_focus=False, max_length=100)

    def compose(self) -> ComposeResult:
        yield Controls(id="classes")
        with Horizontal():
            yield Controls(id="knobs")
            yield Static(id="measures")
        yield Static(id="working")
        with Horizontal(id="prompt"):
            yield Static(id="question", markup=False)
            yield self._input
        yield Static(id="story", markup=False)
        yield Plot()

    def on_mount(self) -> None:
        classes = self.query_one("#classes")
        classes.border_title = "z = score / temperature + shift"
        classes.border_subtitle = "a add · x remove · n name · space ★ · r reset · u undo"
        self.query_one("#knobs").border_title = "Knobs"
        self.query_one("#measures").border_title = "In nats"
        self.query_one(Plot).border_title = "Entropy at every temperature"

    def on_resize(self) -> None:
        self._draw()

    def _draw(self, refusal: str = "") -> None:
        setup, cursor, width = self.setup, self.cursor, self.size.width
        reading = read(setup)
        table = rows.class_table(setup, reading, cursor, width - 4)
        knobs_width = width * 5 // 9
        self.query_one("#classes", Controls).show(table, cursor)
        knobs = rows.knob_lines(setup, cursor, knobs_width - 4)
        self.query_one("#knobs", Controls).show(knobs, cursor)
        self.query_one("#measures", Static).update(rows.measures(reading, width - knobs_width - 4))
        warning = trouble(setup, reading)
        story = self.query_one("#story", Static)
        story.update(refusal or warning or _TIPS.get(cursor, _SCORE_TIP))
        story.set_classes("-refused" if refusal else "-trouble" if warning else "")
        self._draw_extras(reading)

    def _draw_extras(self, reading: Readout) -> None:
        """The working and the plot appear as the height allows."""
        setup = self.setup
        spare_rows = self.size.height - _ROWS_BESIDE_CLASSES - len(setup.scores)
        index = self.cursor if isinstance(self.cursor, int) else setup.true_class
        working = self.query_one("#working", Static)
        working.display = spare_rows >= _ROWS_FOR_WORKING
        working.border_title = Content(f"Probability of {setup.labels[index]}")
        working.update(rows.working(reading, index))
        plot = self.query_one(Plot)
        plot.display = spare_rows >= _ROWS_FOR_WORKING + _ROWS_FOR_PLOT
        if plot.display:
            curve = entropy_by_temperature(setup)
            series = [
                Series("now", [(setup.temperature, reading.entropy)]),
                Series("entropy", curve),
                Series("ln C", [(t, reading.most_entropy) for t, _ in (curve[0], curve[-1])]),
            ]
            plot.show(series, x_label="temperature", y_label="nats", log_x=True)

    def _change(self, change: Callable[[], PlaygroundSetup]) -> bool:
        try:
            setup = change()
        except Refused as refusal:
            self._draw(str(refusal))
            return False
        if setup != self.setup:
            self._earlier.append(self.setup)
        self._adopt(setup)
        return True

    def _adopt(self, setup: PlaygroundSetup) -> None:
        self.setup = setup
        if isinstance(self.cursor, int):
            self.cursor = min(self.cursor, len(setup.scores) - 1)
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._answer is None

    def action_move(self, direction: int) -> None:
        controls: list[Control] = [*range(len(self.setup.scores)), *Knob]
        self.cursor = controls[(controls.index(self.cursor) + direction) % len(controls)]
        self._draw()

    def action_step(self, direction: int, big: bool = False) -> None:
        self._change(lambda: self.setup.stepped(self.cursor, direction, big))

    def action_add(self) -> None:
        if self._change(self.setup.with_class_added):
            self.cursor = len(self.setup.scores) - 1
            self._draw()

    def _chosen_class(self) -> int | None:
        if isinstance(self.cursor, int):
            return self.cursor
        self._draw("Choose a class first, with ↑ and ↓.")
        return None

    def action_remove(self) -> None:
        if (index := self._chosen_class()) is not None:
            self._change(lambda: self.setup.without_class(index))

    def action_mark(self) -> None:
        if (index := self._chosen_class()) is not None:
            self._change(lambda: replace(self.setup, true_class=index))

    def action_reset(self) -> None:
        now = self.setup
        self._change(lambda: PlaygroundSetup(now.labels, now.scores, true_class=now.true_class))

    def action_undo(self) -> None:
        if self._earlier:
            self._adopt(self._earlier.pop())

    def action_rename(self) -> None:
        if (index := self._chosen_class()) is not None:
            self._ask("name", self.setup.labels[index], partial(self.setup.renamed, index))

    def action_type(self) -> None:
        cursor = self.cursor
        name = f"score of {self.setup.labels[cursor]}" if isinstance(cursor, int) else cursor.value
        self._ask(name, rows.value_text(self.setup, cursor), partial(self.setup.typed, cursor))

    def _ask(self, question: str, current: str, answer: Callable[[str], PlaygroundSetup]) -> None:
        self._answer = answer
        self.query_one("#question", Static).update(f"New {question}: ")
        self.query_one("#prompt").display = True
        self._input.value, self._input.placeholder = "", f"{current}  (escape keeps it)"
        self.screen.set_focus(self._input)

    def _close_prompt(self) -> None:
        self._answer = None
        if self.screen.focused is self._input:
            self.screen.set_focus(self)
        self.query_one("#prompt").display = False
        self.refresh_bindings()
        self._draw()

    async def on_key(self, event: events.Key) -> None:
        """Keys act here and now, in order, even those sent before the prompt took the focus."""
        if self._answer is None and event.character and event.character in "0123456789-.":
            self.action_type()
        if self._answer is None:
            if not (bindings := self._bindings.key_to_bindings.get(event.key)):
                return
            await self.run_action(bindings[0].action)
        elif event.key == "escape":
            self._close_prompt()
        elif event.key == "enter":
            text = self._input.value.strip()
            if not text or self._change(partial(self._answer, text)):
                self._close_prompt()
        elif event.is_printable and event.character:
            self._input.insert_text_at_cursor(event.character)
        else:
            return
        event.stop()
        event.prevent_default()

    def on_input_blurred(self) -> None:
        if self._answer and self.screen.focused not in (self._input, None):
            self._close_prompt()

    def on_controls_clicked(self, click: Controls.Clicked) -> None:
        was_chosen, self.cursor = self.cursor == click.target, click.target
        self._close_prompt()
        match click.verb:
            case "step":
                self.action_step(int(click.value), click.big)
            case "set":
                self._change(lambda: self.setup.typed(self.cursor, str(click.value)))
            case "mark":
                self.action_mark()
            case "type" if was_chosen:
                self.action_type()
            case "rename" if was_chosen:
                self.action_rename()
