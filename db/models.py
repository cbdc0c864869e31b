"""The tables. History only ever gains rows, so merging two histories is a union."""

from datetime import date
from enum import StrEnum
from typing import Any
from uuid import uuid4

from sqlalchemy import Dialect, Enum, Index, Text, TypeDecorator
from sqlmodel import Field, SQLModel

from db.encoding import from_json, to_json
from db.states import CardEventKind, CardState, FlashcardKind, StepState


class Json(TypeDecorator[Any]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str:
        return to_json(value)

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return from_json(value)


def one_of(words: type[StrEnum]) -> Any:
    """A text column that is read as an enum."""
    return Enum(
        words, native_enum=False, length=None, values_callable=lambda _: list(map(str, words))
    )


def new_id() -> str:
    return uuid4().hex


class Event(SQLModel):
    """Something that happened. `Store.add` fills in when."""

    # Rows are never validated through Pydantic, so no command need wait for it to be prepared.
    model_config = SQLModel.model_config | {"defer_build": True}

    id: str = Field(default_factory=new_id, primary_key=True)
    # Microseconds since 1970, but always above the table's last: it orders rows even when the
    # clock jumps back.
    stamp: int = Field(default=0, index=True)
    # Local time with its offset, in ISO form.
    at: str = ""
    day: date = Field(default=None, index=True)


class Version(Event):
    """One state of something editable. The newest version of each `key` is the current one."""

    key: str = Field(default_factory=new_id, index=True)
    # The first version's stamp, which keeps an edited item in its place.
    created: int = 0
    deleted: bool = False
    # Derived: newest of its key, and not deleted.
    current: bool = True


class Attempt(Event, table=True):
    __table_args__ = (
        Index("ix_attempt_history", "exercise", "status", "stamp"),
        Index("ix_attempt_first_tries", "first_try", "day", "status", "exercise"),
    )

    exercise: str
    status: str
    # The code that was filed, if any.
    mistake: str = ""
    # The first real try at this exercise on this study day.
    first_try: bool = False
    aided: bool = False
    from_blank: bool = False
    seed: int
    source: str
    verdict: dict[str, Any] = Field(sa_type=Json)


class Measured(Event, table=True):
    __table_args__ = (Index("ix_measured_latest", "attempt", "stamp", "growth"),)

    attempt: str
    growth: str = ""
    measurement: dict[str, Any] = Field(sa_type=Json)


class Aid(Event, table=True):
    """A hint, a look at the solution, or giving up."""

    exercise: str = Field(index=True)
    kind: str


class Answer(Event, table=True):
    __table_args__ = (Index("ix_answer_history", "question", "right", "day"),)

    question: str
    # The step it was asked in; empty in a review.
    step: str = Field(default="", index=True)
    seed: int
    prompt: str
    typed: str
    expected: str
    working: str
    right: bool
    mistake: str = ""


class Stint(Event, table=True):
    """Active time on one step or review."""

    step: str = Field(index=True)
    kind: str
    seconds: float


class Draft(Event, table=True):
    """Text that was about to be replaced in the workspace."""

    exercise: str = Field(index=True)
    why: str
    source: str


class CardEvent(Event, table=True):
    """The review log. Replaying it rebuilds every Card."""

    __tablename__ = "card_event"
    __table_args__ = (
        Index("ix_card_event_card", "exercise", "mistake", "kind", "stamp"),
        Index("ix_card_event_kind", "kind", "day", "mistake", "exercise"),
    )

    exercise: str
    # Empty for the card that brings a solved exercise back.
    mistake: str
    kind: CardEventKind = Field(sa_type=one_of(CardEventKind))
    # The `Origin` of a mistake that was made, or the form of a review.
    form: str = ""
    # The attempt, answer or journal entry behind it; the code mended; the event undone.
    cause: str = Field(default="", index=True)
    rating: int = 0
    clears: bool = False
    # What a review was estimated to take, which is charged to the day's budget.
    minutes: int = 0
    # A mistake's title, or a note. For a review, the `cause` of the last making that it knew of.
    text: str = ""


class StepMark(Version, table=True):
    """Its key is plan/day/kind/id."""

    __tablename__ = "step_mark"

    state: StepState = Field(sa_type=one_of(StepState))
    kind: str
    # Time taken over time allowed, when the step was timed.
    pace: float | None = None


class Bookmark(Version, table=True):
    """Where the learner is in the plan that is its key. The newest names the active plan."""

    plan_day: str
    file: str


class JournalEntry(Version, table=True):
    __tablename__ = "journal_entry"
    __table_args__ = (Index("ix_journal_entry_listed", "current", "day", "created"),)

    exercise: str = Field(index=True)
    approach: str = ""
    brute_force_first: bool | None = None
    complexity: str = ""
    complexity_reason: str = ""
    reason: str = ""
    note: str = ""
    attempt: str = ""
    search: str = ""
    # A claim about memory, spelled as `complexity` is.
    space: str = ""
    # Of a problem solved elsewhere.
    code: str = ""
    difficulty: str = ""
    topic: str = ""


class Run(Version, table=True):
    """A recorded table. `experiment` is empty for one that the learner typed or imported."""

    __table_args__ = (Index("ix_run_listed", "current", "day", "created"),)

    experiment: str = Field(default="", index=True)
    title: str
    hypothesis: str = ""
    conclusion: str = ""
    search: str = ""
    settings: dict[str, str] = Field(default_factory=dict, sa_type=Json)
    # The predicted status of each row, in order; empty where none was given.
    predictions: list[str] = Field(default_factory=list, sa_type=Json)
    table: dict[str, Any] = Field(sa_type=Json)
    # The id of the RunCells that holds its rows, if `table` does not.
    cells: str = ""
    # The last and the best value of each series, so that a list need not read the rows.
    outcomes: dict[str, list[float | None]] = Field(default_factory=dict, sa_type=Json)
    # Of a tracked run. There is no exit status while it runs, or if the tracker was killed.
    command: str = ""
    exit_status: int | None = None


class RunCells(Event, table=True):
    """The rows of a long run, kept apart so that editing its words does not copy them."""

    __tablename__ = "run_cells"

    packed: dict[str, Any] = Field(sa_type=Json)


class DayNote(Version, table=True):
    """What the learner says they learned. Its key is the study day, in ISO form."""

    __tablename__ = "day_note"

    text: str


class KeptInput(Version, table=True):
    __tablename__ = "kept_input"

    exercise: str = Field(index=True)
    text: str


class Flashcard(Version, table=True):
    """A question and its answer. In the review log its exercise is `card/KEY`."""

    question: str
    answer: str
    about: str = ""
    kind: FlashcardKind = Field(default=FlashcardKind.OWN, sa_type=one_of(FlashcardKind))
    # What an answer is marked against.
    grounds: list[str] = Field(default_factory=list, sa_type=Json)
    search: str = ""


class Card(SQLModel, table=True):
    """Derived from CardEvent: a mistake, solved exercise or flashcard, and when it is due."""

    exercise: str = Field(primary_key=True)
    mistake: str = Field(primary_key=True)
    title: str = ""
    note: str = ""
    state: CardState = Field(default=CardState.OPEN, sa_type=one_of(CardState))
    count: int = 0
    # How it was last made: the `form` and `cause` of that event.
    origin: str = ""
    cause: str = ""
    # Mended since it was last made or solved, so that the next review asks for a solve.
    spotted: bool = False
    day: date = Field(index=True)
    stamp: int = Field(default=0, index=True)
    due: date = Field(index=True)
    reviewed: date | None = None
    stability: float | None = None
    difficulty: float | None = None
    search: str = ""


HISTORY: tuple[type[Event], ...] = (
    Attempt,
    Measured,
    Aid,
    Answer,
    Stint,
    Draft,
    CardEvent,
    StepMark,
    Bookmark,
    JournalEntry,
    Run,
    RunCells,
    DayNote,
    KeptInput,
    Flashcard,
)
