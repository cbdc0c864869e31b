"""Errors whose message is fit to show to the learner as it stands."""


class Refused(Exception):
    """An input or a request cannot be honoured. The message names the cause."""


class BrokenContent(Refused):
    """A lesson, exercise or experiment file is faulty. The message names the file and repair."""
