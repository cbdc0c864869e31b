"""Checking an imported row, so that nothing imported can break a screen later."""

from collections.abc import Callable
from datetime import date, datetime
from functools import cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    Strict,
    TypeAdapter,
    ValidationError,
    create_model,
)

from algorithms.complexity.classes import parse_claim
from algorithms.complexity.measurement import Measurement
from app.study.notebook.columns import check_packed
from app.study.review.schedule import RATINGS
from db.models import Event
from db.states import CardEventKind, StepState
from db.transfer import table_name
from drills.core.errors import Refused
from drills.core.verdict import Status, Verdict
from drills.experiments.table import Table

STRICT = ConfigDict(strict=True, extra="forbid", revalidate_instances="always")
# Far enough from the calendar's ends that no schedule can run off it.
YEARS = range(1900, 3000)
# Half of what SQLite can hold, which leaves room to count on from any stamp.
LARGEST = 2**62


@cache
def _day(text: str) -> str:
    day = date.fromisoformat(text)
    if day.isoformat() != text or day.year not in YEARS:
        raise ValueError("it is not a date such as 2027-01-31")
    return text


def _moment(text: str) -> str:
    datetime.fromisoformat(text)
    return text


@cache
def _growth(text: str | None) -> str | None:
    try:
        return text and parse_claim(text)
    except Refused:
        raise ValueError("it is not a complexity") from None


def _check_curves(measurement: Measurement) -> None:
    _growth(measurement.growth)
    numbers = (n for curve in measurement.curves for point in curve.points for n in point)
    if not all(0 < number < LARGEST for number in numbers):
        raise ValueError("a measured point is not a positive number")


def _check_cells(table: Table) -> None:
    if (table.rows and not table.variants) or any(
        row.cells.keys() != set(table.variants) for row in table.rows
    ):
        raise ValueError("its cells do not match its variants")


def _readable(kind: Any, also: Callable[[Any], None] | None = None) -> Any:
    """A JSON column must load as screens load it, and then hold the types that they expect."""
    types = TypeAdapter(tuple[kind], config=STRICT)

    def check(data: dict[str, Any]) -> None:
        try:
            loaded = kind.from_json(data)
        except (KeyError, TypeError, AttributeError) as fault:
            raise ValueError(f"a part is missing or out of place: {fault}") from fault
        types.validate_python((loaded,))
        if also:
            also(loaded)

    return Annotated[dict[str, Any], AfterValidator(check)]


Amount = Annotated[float, Field(ge=0, le=10**9)]
Name = Annotated[str, Field(min_length=1)]
Growth = Annotated[str, AfterValidator(_growth)]
# Narrower types than the models give, by column or by table and column.
RULES: dict[str, Any] = {
    "id": Name,
    "key": Name,
    "exercise": Name,
    "day": Annotated[str, AfterValidator(_day)],
    "at": Annotated[str, AfterValidator(_moment)],
    "attempt.status": Status,
    "attempt.verdict": _readable(Verdict),
    "measured.growth": Growth,
    "measured.measurement": _readable(Measurement, _check_curves),
    "stint.seconds": Amount,
    "card_event.kind": Annotated[CardEventKind, Strict(False)],
    "card_event.minutes": Annotated[int, Field(ge=0, le=10**9)],
    "step_mark.state": Annotated[StepState, Strict(False)],
    "step_mark.pace": Amount | None,
    "journal_entry.complexity": Growth,
    "journal_entry.space": Growth,
    "run.table": _readable(Table, _check_cells),
    "run.outcomes": dict[str, Annotated[list[float | None], Field(min_length=2, max_length=2)]],
    "run.exit_status": Annotated[int, Field(ge=-LARGEST, le=LARGEST)] | None,
    "run_cells.packed": Annotated[dict[str, Any], AfterValidator(check_packed)],
}


def checker(model: type[Event]) -> Callable[[Any], None]:
    """Return a function that raises ValueError, naming the column, for a row that is unsound."""
    table, fields = table_name(model), dict[str, Any]()
    for name, field in model.model_fields.items():
        whole = field.annotation is int
        usual = Annotated[int, Field(ge=0, le=LARGEST)] if whole else field.annotation
        fields[name] = (RULES.get(f"{table}.{name}", RULES.get(name, usual)), ...)
    shape = create_model(table, __config__=STRICT, **fields)

    def check(record: Any) -> None:
        try:
            shape.model_validate(record)
        except ValidationError as invalid:
            fault = invalid.errors()[0]
            why = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
            place = ".".join(part for part in fault["loc"] if isinstance(part, str))
            raise ValueError(f"{place or 'row'}: {why}") from None
        if table == "card_event" and record["kind"] == "review" and record["rating"] not in RATINGS:
            raise ValueError("rating: it should be from 1 to 4")

    return check
