"""Errors whose message is fit to show to the learner as it stands."""


class Refused(Exception):
    """An input or a request cannot be honoured. The message names the cause."""


class BadField(Refused):
    """One named value is at fault, so a form can say so under its own label for it."""

    def __init__(self, field: str, fault: str) -> None:
        super().__init__(field, fault)
        self.field, self.fault = field, fault

    def __str__(self) -> str:
        return f"{self.field} {self.fault}"


class BrokenContent(Refused):
    """A lesson, exercise or experiment file is faulty. The message names the file and repair."""
