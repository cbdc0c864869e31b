"""Where each entry of a log belongs on the x axis."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from math import inf

from app.study.notebook.logs.entries import LogEntry, Number, Source
from app.study.notebook.logs.layout import LogForm
from app.study.notebook.logs.names import direction, is_held_out

COUNTING = (LogForm.PROGRESS, LogForm.BATCHES)


@dataclass(frozen=True)
class Placed:
    x_name: str
    # Only entries with values, and an x for each. With no counter in the log, there are no xs.
    entries: list[LogEntry]
    xs: list[Number] | None
    # Set when epochs are not the x, and so are a series.
    epoch_name: str = ""


def place(entries: list[LogEntry]) -> Placed:
    epoch_name = next((e.source.epoch_name for e in entries if e.source.epoch_name), "")
    if all(entry.step is not None and entry.source.form not in COUNTING for entry in entries):
        measured = [entry for entry in entries if entry.values]
        _drop_side_counters(measured)
    else:
        measured = _with_context(entries)
    stepped = [entry for entry in measured if entry.step is not None]
    epochs = {entry.epoch for entry in measured} - {None}
    # Keras ends every epoch on "50/50", which says nothing that the epoch does not.
    if stepped and (len(epochs) < 2 or len({entry.step for entry in stepped}) > 1):
        names = Counter(entry.source.step_name for entry in stepped if entry.source.step_name)
        x_name = names.most_common(1)[0][0] if names else "step"
        return Placed(x_name, measured, _steps(measured, stepped), epoch_name)
    carried = sum(not entry.source.epoch_name for entry in measured)
    most = max(Counter(entry.source.names for entry in measured).values(), default=0)
    if epochs and not (carried and most > 2 * len(epochs)):
        first = next(entry.epoch for entry in measured if entry.epoch is not None)
        xs = [first - 1 if entry.epoch is None else entry.epoch for entry in measured]
        return Placed(epoch_name, measured, xs)
    return _by_first_field(measured) or Placed("row", measured, None, epoch_name)


def _with_context(entries: list[LogEntry]) -> list[LogEntry]:
    """Give entries the epoch and step that earlier lines announced, and drop overdrawn ones."""
    measured: list[LogEntry] = []
    epoch: Number | None = None
    announced: Number | None = None
    # The latest count of each progress bar, by its total. Training's is the first to be used.
    bars: dict[Number | None, Number] = {}
    training_bar: list[Number | None] = []
    overdrawn = False
    for entry in entries:
        source = entry.source
        if entry.epoch is None:
            entry.epoch = epoch
        elif not entry.values or entry.epoch != epoch:
            overdrawn, epoch = False, entry.epoch
        if not entry.values:
            if entry.step is not None and source.form is LogForm.PROGRESS:
                bars.pop(entry.total, None)
                bars[entry.total] = entry.step
            elif not source.step_is_unnamed and len(source.shape) < 24:
                announced = entry.step
            continue
        if entry.step is None and (announced is not None or not bars):
            entry.step, announced = announced, None
        elif entry.step is None and source.shape.startswith("{"):
            training_bar = training_bar or list(bars)[-1:]
            entry.step = bars[training_bar[0]]
        if overdrawn and _draws_over(entry, measured[-1]):
            measured.pop()
        elif source.form is LogForm.BATCHES and overdrawn and entry.total != measured[-1].total:
            entry.source, entry.step = _evaluating(source), None
        measured.append(entry)
        overdrawn = source.form in COUNTING
    _drop_side_counters(measured)
    return measured


def _draws_over(entry: LogEntry, previous: LogEntry) -> bool:
    if entry.source.form is not previous.source.form or entry.total != previous.total:
        return False
    if entry.source.form is LogForm.BATCHES and entry.epoch is not None:
        return True
    return (entry.step, entry.epoch) == (previous.step, previous.epoch)


@cache
def _evaluating(source: Source) -> Source:
    """A second count of batches within an epoch is a pass over other data."""
    return replace(source, names=tuple(f"evaluation {name}" for name in source.names))


def _drop_side_counters(measured: list[LogEntry]) -> None:
    """In "Test: [3/48]" the count is of test batches, and not of the steps trained."""
    sources = {id(entry.source): entry.source for entry in measured}
    totals = {e.total for e in measured if e.step is not None and not e.source.phase}
    held_out = {key for key, source in sources.items() if is_held_out(source.phase)}
    if held_out and len(held_out) < len(sources):
        totals |= {entry.total for entry in measured if id(entry.source) not in held_out}
        for entry in measured:
            if id(entry.source) in held_out and entry.total and entry.total not in totals:
                entry.step = None


def _steps(measured: list[LogEntry], stepped: list[LogEntry]) -> list[Number]:
    """Steps that start again with each epoch are counted on. An entry with none takes the last."""
    turns = [
        (before.step or 0) >= (after.step or 0)
        for before, after in pairwise(stepped)
        if before.epoch is not None and after.epoch is not None and after.epoch >= before.epoch + 1
    ]
    restarts = 2 * sum(turns) > len(turns)
    first_epoch = 0 if any(entry.epoch == 0 for entry in stepped) else 1
    xs: list[Number] = []
    x: Number = 0
    offset: Number = 0
    epoch = stepped[0].epoch
    for entry in measured:
        if entry.step is not None:
            if restarts and entry.epoch is not None and entry.total and abs(entry.epoch) < inf:
                offset = int(entry.epoch - first_epoch) * entry.total
            elif restarts and entry.epoch != epoch:
                offset = x + (entry.step == 0)
            x, epoch = offset + entry.step, entry.epoch
        xs.append(x)
    return xs


def _by_first_field(measured: list[LogEntry]) -> Placed | None:
    """With no step, a first field such as n= or lr= that never repeats is what was varied."""
    names = measured[0].source.names
    if len(measured) < 2 or len(names) < 2 or direction(names[0]):
        return None
    if any(entry.source.names != names for entry in measured):
        return None
    xs = [entry.values[0] for entry in measured]
    if not all(low < high for low, high in pairwise(xs)):
        return None
    source = Source(names[1:])
    return Placed(names[0], [LogEntry(source, entry.values[1:]) for entry in measured], xs)
