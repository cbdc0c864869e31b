"""The list in which the learner says what each row of an experiment will be."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.widgets import OptionList

from app.views.text import ACCENT, MUTED, plain


class Predictions(OptionList):
    """A status's number or first letter sets it and moves down; the side arrows go through them."""

    def __init__(self) -> None:
        super().__init__(compact=True, classes="lines")
        self._labels: Sequence[str] = ()
        self._statuses: Sequence[str] = ()
        # By label, so that a prediction stays with its value while the values are edited.
        self._said: dict[str, str] = {}

    def offer(self, labels: Sequence[str], statuses: Sequence[str]) -> None:
        if (labels, statuses) != (self._labels, self._statuses):
            self._labels, self._statuses = labels, statuses
            self.set_options(map(self._line, labels))
            self.highlighted = 0

    @property
    def said(self) -> list[str]:
        return [self._said.get(label, "") for label in self._labels]

    def forget(self) -> None:
        self._said, self._labels = {}, ()

    def on_key(self, event: events.Key) -> None:
        if self.highlighted is None:
            return
        row = self.highlighted
        label, typed = self._labels[row], (event.character or "").casefold()
        now = self._said.get(label, "")
        named = [s for n, s in enumerate(self._statuses, 1) if typed in (str(n), s[:1].casefold())]
        if named:
            self._said[label] = _after(now, named)
            # Two statuses may share a letter, and pressing it again gives the other.
            self.highlighted = row + (len(named) == 1)
        elif event.key in ("left", "right"):
            cycle = ["", *self._statuses]
            self._said[label] = _after(now, cycle if event.key == "right" else cycle[::-1])
        elif event.key in ("backspace", "delete"):
            self._said[label] = ""
        else:
            return
        event.stop()
        self.replace_option_prompt_at_index(row, self._line(label))

    def _line(self, label: str) -> Text:
        said = self._said.get(label, "")
        answer = plain(said, f"bold {ACCENT}") if said else Text("?", MUTED)
        return Text.assemble(label.ljust(max(map(len, self._labels)) + 2), answer)


def _after(status: str, cycle: Sequence[str]) -> str:
    return cycle[(cycle.index(status) + 1) % len(cycle)] if status in cycle else cycle[0]
