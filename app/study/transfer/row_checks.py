"""Checking an imported row, so that nothing imported can break a screen later."""

from collections.abc import Callable, Collection
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from pydantic import ConfigDict, TypeAdapter, ValidationError

from algorithms.complexity.classes import parse_claim
from algorithms.complexity.measurement import Measurement
from app.study.notebook.columns import check_packed
from app.study.review.schedule import RATINGS
from db.encoding import FLOAT_KEY, from_json
from db.models import CardEvent, Event
from db.states import CardEventKind
from db.transfer import Stored, json_columns, table_name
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


def _readable(kind: Any, also: Callable[[Any], None] | None = None) -> Callable[[Any], None]:
    """A JSON column must load as screens load it, and then hold the types that they expect."""
    types = TypeAdapter(tuple[kind], config=STRICT)

    def check(data: dict[str, Any]) -> None:
        try:
            loaded = kind.from_json(data)
            types.validate_python((loaded,))
        except (KeyError, TypeError, AttributeError) as fault:
            raise ValueError(f"a part is missing or out of place: {fault}") from fault
        except ValidationError as invalid:
            first = invalid.errors()[0]
            place = ".".join(part for part in first["loc"] if isinstance(part, str))
            raise ValueError(f"{place}: {first['msg'].replace('Input', 'it')}") from None
        if also:
            also(loaded)

    return check


Amount = Annotated[float, Meta(ge=0, le=10**9)]
Name = Annotated[str, Meta(min_length=1)]
# Narrower types than the models give, by column or by table and column.
TYPES: dict[str, Any] = {
    "id": Name,
    "key": Name,
    "exercise": Name,
    "day": str,
    "attempt.status": Status,
    "stint.seconds": Amount,
    "card_event.minutes": Annotated[int, Meta(ge=0, le=10**9)],
    "step_mark.pace": Amount | None,
    "run.outcomes": dict[str, Annotated[list[float | None], Meta(min_length=2, max_length=2)]],
    "run.exit_status": Annotated[int, Meta(ge=-LARGEST, le=LARGEST)] | None,
}
# What a type cannot say. Each raises ValueError.
CHECKS: dict[str, Callable[[Any], object]] = {
    "day": _day,
    "at": datetime.fromisoformat,
    "attempt.verdict": _readable(Verdict),
    "measured.growth": _growth,
    "measured.measurement": _readable(Measurement, _check_curves),
    "journal_entry.complexity": _growth,
    "journal_entry.space": _growth,
    "run.table": _readable(Table, _check_cells),
    "run_cells.packed": check_packed,
}


def row_reader(model: type[Event], written: Collection[str]) -> Callable[[msgspec.Raw], Stored]:
    """Return a function that reads one row's JSON, or raises ValueError naming the column.

    A column that is not among those `written` is newer than the file, and gets its default.
    """
    table, nested = table_name(model), json_columns(model)
    fields, checks, texts = list[Any](), [], []
    for place, (name, field) in enumerate(model.model_fields.items()):
        usual = Annotated[int, Meta(ge=0, le=LARGEST)] if field.annotation is int else None
        kind = TYPES.get(f"{table}.{name}", TYPES.get(name, usual or field.annotation))
        check = CHECKS.get(f"{table}.{name}", CHECKS.get(name))
        default: Any = msgspec.NODEFAULT
        if name not in written:
            default = field.get_default(call_default_factory=True)
        if name in nested:
            kind, check = msgspec.Raw, _json_check(kind, check)
            default = default if name in written else msgspec.Raw(msgspec.json.encode(default))
            texts.append(place)
        fields.append((name, kind, default))
        if check:
            checks.append((place, name, check))
    shape = msgspec.defstruct(table, fields, kw_only=True, forbid_unknown_fields=True, gc=False)
    decode = msgspec.json.Decoder(shape).decode

    def read(text: msgspec.Raw) -> Stored:
        try:
            record: Any = decode(text)
        except msgspec.DecodeError as fault:
            raise ValueError(_in_our_words(fault)) from None
        row = msgspec.structs.astuple(record)
        if texts:
            cells = list(row)
            for place in texts:
                cells[place] = str(cells[place], "utf-8")
            row = tuple(cells)
        for place, name, check in checks:
            try:
                check(row[place])
            except ValueError as fault:
                raise ValueError(f"{name}: {fault}") from None
        is_review = model is CardEvent and record.kind == CardEventKind.REVIEW
        if is_review and record.rating not in RATINGS:
            raise ValueError("rating: it should be from 1 to 4")
        return row

    return read


def _json_check(kind: Any, also: Callable[[Any], object] | None) -> Callable[[str], None]:
    """The text is stored as it came, so it is parsed only to be judged."""
    decode = msgspec.json.Decoder(kind).decode

    @lru_cache(maxsize=512)  # verdicts repeat, and those of passes most of all
    def check(text: str) -> None:
        try:
            if FLOAT_KEY in text:
                msgspec.json.decode(text)  # stricter about half a surrogate pair
                data = msgspec.convert(from_json(text), kind)
            else:
                data = decode(text)
        except msgspec.DecodeError as fault:
            raise ValueError(_in_our_words(fault)) from None
        if also:
            also(data)

    return check


def _in_our_words(fault: msgspec.DecodeError) -> str:
    why, _, place = str(fault).replace("`", "").partition(" - at $")
    return f"{place.lstrip('.') or 'row'}: {why[:1].lower()}{why[1:]}"
