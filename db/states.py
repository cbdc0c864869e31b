"""The words that a column may hold. Today reads them too, so nothing here loads SQLAlchemy."""

from enum import StrEnum, auto


class StepState(StrEnum):
    OPEN = auto()
    DONE = auto()
    # Done by the learner's word, against the verdict.
    OVERRULED = auto()
    SKIPPED = auto()
    # Another step of the same choice was done.
    UNNEEDED = auto()


class CardState(StrEnum):
    OPEN = auto()
    CLEARED = auto()
    DISMISSED = auto()


class CardEventKind(StrEnum):
    MADE = auto()
    REVIEW = auto()
    DISMISS = auto()
    REOPEN = auto()
    NOTE = auto()
    UNDO = auto()


class Origin(StrEnum):
    """Who named a mistake."""

    GRADER = auto()
    QUESTION = auto()
    JOURNAL = auto()
    LEARNER = auto()


class FlashcardKind(StrEnum):
    """The learner's own, or what was refuted: a claim of time or space, or a prediction."""

    OWN = auto()
    TIME = auto()
    SPACE = auto()
    PREDICTION = auto()
