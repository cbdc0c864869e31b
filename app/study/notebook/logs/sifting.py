"""Telling a log's measurements from the other numbers in it: settings, sizes and sentences."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from app.study.notebook.logs.entries import LogEntry, Number, Source
from app.study.notebook.logs.layout import LogForm
from app.study.notebook.logs.names import direction, is_held_out, phase_in


@dataclass(frozen=True)
class Sifted:
    # Those with no values are kept too, since they say which epoch or step it is.
    entries: list[LogEntry]
    # What a trainer says once, when it has finished.
    totals: dict[str, Number]


def sift(entries: list[LogEntry]) -> Sifted:
    # Sources are counted by identity first, which spares hashing one for every line.
    sources = {id(entry.source): entry.source for entry in entries}
    uses = Counter(id(entry.source) for entry in entries)
    counts = Counter[tuple[str, ...]]()
    for key, source in sources.items():
        counts[source.names] += uses[key]
    leading = _leading(sources, counts, entries)
    if not leading:
        return Sifted([], {})
    start = next(index for index, entry in enumerate(entries) if id(entry.source) in leading)
    in_body = {id(entry.source) for entry in entries[start:]}
    names = {name for key in leading for name in sources[key].names}
    kept = {
        key
        for key in in_body
        if key in leading or _belongs(sources[key], counts[sources[key].names], names)
    }
    # Before the run come its settings, and sometimes its source code. Of those lines, only the
    # ones that recur in the run are measurements, such as a first validation loss.
    shapes = {(sources[key].shape, sources[key].names) for key in kept}
    early = [
        entry
        for entry in entries[:start]
        if (entry.source.shape, entry.source.names) in shapes
        and (not entry.values or _has_score(entry.source))
    ]
    ending = {key for key in in_body if "train_runtime" in sources[key].names}
    totals = {
        name: value
        for entry in (entries if ending else ())
        if id(entry.source) in ending
        for name, value in zip(entry.source.names, entry.values, strict=True)
    }
    if not leading <= ending:
        kept -= ending
    else:
        totals = {}
    body = [entry for entry in entries[start:] if id(entry.source) in kept]
    return Sifted(_named_by_phase(early + body), totals)


def _leading(
    sources: dict[int, Source], counts: Counter[tuple[str, ...]], entries: list[LogEntry]
) -> set[int]:
    """The sources that surely measure, by the best evidence that this log offers."""
    valued = {key: source for key, source in sources.items() if source.names}
    counted = {key for key, source in valued.items() if source.step_name or source.epoch_name}
    scored = {key for key, source in valued.items() if _has_score(source)}
    repeated = {key for key, source in valued.items() if counts[source.names] > 1}
    first: dict[tuple[str, ...], LogEntry] = {}
    changing = set()
    for entry in entries:
        names = entry.source.names
        if names not in changing:
            seen = first.setdefault(names, entry)
            if (seen.values, seen.step, seen.epoch) != (entry.values, entry.step, entry.epoch):
                changing.add(names)
    # Each process of a parallel run prints the same settings: repeating is not enough.
    repeated &= {key for key, source in valued.items() if source.names in changing}
    named = {key for key, source in valued.items() if not _is_nameless(source)}
    most = max((counts[valued[key].names] for key in repeated), default=0)
    common = {key for key in repeated if 10 * counts[valued[key].names] >= most}
    records = {key for key, source in valued.items() if source.shape == "{}"}
    choices = (
        counted & scored & repeated and counted & scored & (repeated | _short(valued)),
        scored & common,
        counted & common & named,
        counted & scored,
        counted & common,
        common & named,
        scored,
        common,
        counted & named,
        records,
    )
    return next(filter(None, choices), set())


def _short(sources: dict[int, Source]) -> set[int]:
    """A line that comes once and holds many numbers is a dump of the settings."""
    return {key for key, source in sources.items() if len(source.names) <= 4 and source.step_name}


def _belongs(source: Source, count: int, names: set[str]) -> bool:
    if not source.names:
        return True
    is_recap = count == 1 and source.names[0].casefold().startswith("best")
    if _is_nameless(source) or is_recap:
        return False
    if _has_score(source) or names.intersection(source.names):
        return True
    if re.fullmatch(r"0\w+0", source.shape):  # as in "250 hellaswag 0.25"
        return True
    is_counted = source.step_name or source.epoch_name
    is_explicit = source.shape == "{}" or any(sign in source.shape for sign in ":=|")
    return bool(count > 1 and (is_counted or is_explicit)) or bool(
        is_counted and (source.phase or any(map(phase_in, source.names)))
    )


def _has_score(source: Source) -> bool:
    return any(map(direction, source.names))


def _is_nameless(source: Source) -> bool:
    return source.names == ("value",) or (source.form is LogForm.BARE and source.step_is_unnamed)


def _named_by_phase(entries: list[LogEntry]) -> list[LogEntry]:
    """Where "Train: loss" and "Test: loss" both occur, the second becomes "Test loss"."""
    sources = {id(entry.source): entry.source for entry in entries}
    phases: dict[str, set[str]] = {}
    for source in sources.values():
        for name in source.names:
            held_out = source.phase.casefold() if is_held_out(source.phase) else ""
            phases.setdefault(name, set()).add(held_out)

    def own_name(name: str, phase: str) -> str:
        is_shared = len(phases[name]) > 1 and not phase_in(name)
        return f"{phase} {name}" if is_shared and is_held_out(phase) else name

    renamed = {
        key: replace(source, names=names)
        for key, source in sources.items()
        if (names := tuple(own_name(name, source.phase) for name in source.names)) != source.names
    }
    for entry in entries if renamed else ():
        entry.source = renamed.get(id(entry.source), entry.source)
    return entries
