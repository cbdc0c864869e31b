"""Turns the mouse on the playground's lines into messages."""

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from app.study.practice.playground import Control


class Controls(Static):
    """Lines of text, some of which belong to a control."""

    ALLOW_SELECT = False

    class Clicked(Message):
        def __init__(self, target: Control, verb: str, value: float, big: bool) -> None:
            super().__init__()
            self.target, self.verb, self.value, self.big = target, verb, value, big

    _targets: tuple[Control | None, ...] = ()

    def show(self, lines: list[tuple[Control | None, Content]], cursor: Control) -> None:
        self._targets = tuple(target for target, _ in lines)
        self.set_class(cursor in self._targets, "-current")
        self.update(Content("\n").join(line for _, line in lines))

    def _report(self, event: events.MouseEvent, verb: str, value: float) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (target := self._targets[offset.y]) is not None:
            event.stop()
            self.post_message(self.Clicked(target, verb, value, event.shift))

    def on_click(self, event: events.Click) -> None:
        self._report(event, event.style.meta.get("verb", ""), event.style.meta.get("value", 0))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._report(event, "step", 1)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._report(event, "step", -1)
