"""The mistake book's filters."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.widgets import Select

from app.study.dates import parse_day
from app.study.mistakes import mistake_book
from app.study.mistakes.mistake_book import JOURNAL, STATES, Filter
from app.study.mistakes.patterns import codes_in_use
from app.tui.shell.dialogs import Form, field, line_input
from app.views.text import one_line


def describe_filter(wanted: Filter) -> str:
    dates = (f"{word} {day}" for word, day in (("from", wanted.since), ("to", wanted.until)) if day)
    parts = filter(None, (wanted.state, wanted.exercise, wanted.topic, wanted.reason, *dates))
    return " · ".join(parts) or "Latest first"


class FilterForm(Form[Filter]):
    def __init__(self, wanted: Filter) -> None:
        super().__init__("Show only")
        self._wanted = wanted
        self._state = _choice(wanted.state, [*STATES, JOURNAL])
        self._exercise = line_input(wanted.exercise, "any, or an id such as softmax")
        self._topic = _choice(wanted.topic, list(mistake_book.topics(self.study)))
        self._reason = _choice(wanted.reason, codes_in_use(self.study))
        self._since = line_input(str(wanted.since or ""), "any, or a date such as 2027-01-31")
        self._until = line_input(str(wanted.until or ""), "any")

    def compose_body(self) -> ComposeResult:
        yield field("State", self._state)
        yield field("Exercise", self._exercise)
        yield field("Topic", self._topic)
        yield field("Reason", self._reason)
        yield field("From", self._since)
        yield field("To", self._until)

    def submit(self) -> Filter:
        return replace(
            self._wanted,
            state=str(self._state.value),
            exercise=self._exercise.value.strip(),
            topic=str(self._topic.value),
            reason=str(self._reason.value),
            since=parse_day(self._since.value, self.study.today),
            until=parse_day(self._until.value, self.study.today),
        )


def _choice(value: str, options: list[str]) -> Select[str]:
    labelled = [
        (one_line(option or "any"), option) for option in dict.fromkeys(["", *options, value])
    ]
    return Select(labelled, value=value, allow_blank=False, compact=True)
