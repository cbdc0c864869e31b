"""What one line of a log says, before it is known whether the line matters."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from app.study.notebook.logs.layout import LogForm
from app.study.notebook.logs.names import NameRole, phase_in, role_of

Number = int | float
PHASE_KEYS = ("split", "phase", "mode", "stage")
NAME_KEYS = ("name", "metric", "key", "tag")
DEEPEST = 4


@dataclass(frozen=True)
class Source:
    """What the entries from one print statement have in common."""

    names: tuple[str, ...]
    step_name: str = ""
    epoch_name: str = ""
    phase: str = ""
    form: LogForm = LogForm.NAMED
    step_is_unnamed: bool = False
    shape: str = ""


@dataclass(slots=True)
class LogEntry:
    source: Source
    values: list[Number]
    step: Number | None = None
    epoch: Number | None = None
    # How many steps there are in all, or in an epoch, where the line says.
    total: Number | None = None


class RecordReader:
    """Reads JSON objects and Python dicts. Records with the same keys share one Source."""

    def __init__(self) -> None:
        self._plans = lru_cache(4096)(_plan)

    def read(self, record: dict[str, Any]) -> LogEntry | None:
        phase, values = "", list(record.values())
        if not {int, float}.issuperset(map(type, values)):
            said = (record.get(key) for key in PHASE_KEYS)
            phase = phase_in(next((one for one in said if isinstance(one, str)), ""))
            record = _numbers(_by_own_name(record))
            values = list(record.values())
        if not values:
            return None
        source, step_at, epoch_at = self._plans(tuple(record), phase)
        step = None if step_at is None else values.pop(step_at)
        epoch = None if epoch_at is None else values.pop(epoch_at)
        return LogEntry(source, values, step, epoch)


def number(text: str) -> Number:
    """Raises ValueError for text that is not a number."""
    text = text.replace(",", "").replace("−", "-")
    return int(text) if len(text) < 19 and text.lstrip("+-").isdecimal() else float(text)


def _plan(keys: tuple[str, ...], phase: str) -> tuple[Source, int | None, int | None]:
    """The source, the place of the step, and that of the epoch once the step is taken out."""
    names = list(keys)

    def take(*roles: NameRole) -> tuple[str, int | None]:
        found = (name for role in roles for name in names if role_of(name) is role)
        if (name := next(found, None)) is None:
            return "", None
        place = names.index(name)
        return names.pop(place), place

    (step, step_at), (epoch, epoch_at) = (
        take(NameRole.GLOBAL_STEP, NameRole.STEP),
        take(NameRole.EPOCH),
    )
    return Source(tuple(names), step, epoch, phase, shape="{}"), step_at, epoch_at


def _by_own_name(record: dict[str, Any]) -> dict[str, Any]:
    """{"metric": "loss", "value": 2} is {"loss": 2}."""
    name = next((record[key] for key in NAME_KEYS if isinstance(record.get(key), str)), None)
    if name is None or "value" not in record:
        return record
    return {name if key == "value" else key: value for key, value in record.items()}


def _numbers(record: dict[str, Any], prefix: str = "", depth: int = 0) -> dict[str, Number]:
    found: dict[str, Number] = {}
    for key, value in record.items():
        if type(value) is list and len(value) == 1:
            value = value[0]
        if type(value) in (int, float):
            found[f"{prefix}{key}"] = value
        elif type(value) is dict and depth < DEEPEST:
            found |= _numbers(value, f"{prefix}{key}/", depth + 1)
        elif type(value) is str and "_" not in value:
            try:  # noqa: SIM105 - suppress() would cost as much as the conversion
                found[f"{prefix}{key}"] = number(value)
            except ValueError:
                pass
    return found
