"""Turning the lines of a log into entries."""

import json
import re
from collections.abc import Iterator
from functools import cache

from app.study.notebook.logs.entries import LogEntry, Number, RecordReader, Source, number
from app.study.notebook.logs.layout import BAR, Field, Layout, LogForm, lay_out
from app.study.notebook.logs.names import NameRole, role_of

LONGEST_LINE = 4000
# Past this many layouts, as in a log of generated text, new ones must look like measurements.
MOST_LAYOUTS = 5000
TERMINAL_CODES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")
NUMBER = re.compile(
    r"""((?=[-+−.\dnNiI])(?<![\w.@^])(?<![^\W\d]-)(?:
        [-+−]?(?:\d{1,3}(?:,\d{3})+(?![\d])(?:\.\d+)?|\d+(?:\.\d+|\.(?![\w.]))?|\.\d+)
        (?:[eE][-+]?\d+)?(?![\d_]|\.\d)
        |(?<!of\ )[-+]?(?:nan|NaN|NAN|Nan|[iI]nfinity|inf|Inf|INF)(?=m?s\b|(?![^\W\d]|_))
    ))""",
    re.VERBOSE | re.ASCII,
)
# Digits that measure nothing: times, dates, places in the source, and the ranks of processes.
NOISE = re.compile(
    r"""(?=[\d\[(IWE])(?:
        \d{2,4}([-/])\d\d\1\d{2,4}(?:T|\b)
        |(?:\b[IWE]\d{4}\ |\b\d\d[-/]\d\d\ |\b\d+\ days?,\ )?(?<![\d.])\d+:\d\d:\d\d(?:[.,]\d+)?
            (?:Z|[-+]\d\d:?\d\d)?(?:\ +\d+(?=\ \S+\.py:))?
        |(?<![\w.])(?:\d+h\ ?)?\d+m\ ?\d+(?:\.\d+)?s\b
        |(?<=\.py:)\d+|(?<=line:)\d+
        |[\[(](?i:rank|pid|gpu|node|worker)[\ :=]*\d+(?:/\d+)?[\])]
        |\[?(?<![\d.])\d+:\d\d(?::\d\d)?<[\d:?]+(?:,\ *[\d.?]+\ ?\w+/\w+)?
        |(?<![\w.:])\d\d?:\d\d(?![\d.])
    )""",
    re.VERBOSE,
)
HAS_NOISE = re.compile(
    r"\d:\d\d|\dm ?\d|\d[-/]\d\d[-/]\d|py:\d|line:\d|[\[(](?i:rank|pid|gpu|node|worker)"
)
PROGRESS_BAR = re.compile(r"(?:\d+%\s*)\|[^|]*\||\[[=>.#\- ]{8,}\]|[━─╸╺█▏▎▍▌▋▊▉]{4,}")
HAS_BAR = re.compile(r"%\s*\||\[[=>.#]|[━█]")
TENSOR = re.compile(r"tensor\(\[*([^,\])]+)\]*(?:, \w+=[^)]*)?\)")
# One row of a box of names and values, which is printed whole at each step.
BOXED = re.compile(r"\|\s+([^|\s]+)\s+\|\s+(\S*)\s*\|\s*")
# Python quotes source code in both, which may well say "loss = 0".
TRACEBACK = re.compile(r"Traceback \(most recent call last\):\n(?:(?:\[\w+\]:)? .*\n)*.*")
WARNING = re.compile(r"\.py:\d+: \w*Warning: .*(?:\n  [^\W\d].*[(=].*)?")
# The totals that a trainer lists when it has finished.
RECAP = re.compile(r"\*{5} \w+ metrics \*{5}(?:\n.* = .*)*")
HEADER_GAPS = (r"\s*[|│]\s*", r"\s*[,;\t]\s*", r"\s{2,}", r"\s+")


def entries(text: str) -> Iterator[LogEntry]:
    """Each redrawing of a line, after a carriage return or backspaces, counts as a line."""
    reader = _LineReader()
    text = TERMINAL_CODES.sub("", text) if "\x1b" in text else text
    text = re.sub("\x08+", "\n", text) if "\x08" in text else text
    text = TENSOR.sub(r"\1", text) if "tensor(" in text else text
    text = RECAP.sub("", TRACEBACK.sub("", text))
    text = WARNING.sub("", text) if "Warning: " in text else text
    box: dict[str, str] = {}
    for line in [*text.replace("\r", "\n").split("\n"), ""]:
        if line[:1] == "|" and (row := BOXED.fullmatch(line)):
            box[row[1]] = row[2]
            continue
        if box:
            yield from filter(None, [reader.records.read(box)])
            box = {}
        if "{" in line:
            yield from reader.with_record(line)
        elif entry := reader.plain(line):
            yield entry


class _LineReader:
    def __init__(self) -> None:
        self.records = RecordReader()
        self._decode = json.JSONDecoder().raw_decode
        self._layouts: dict[tuple[str, ...], tuple[Layout, Source]] = {}
        # The latest lines with no numbers, any of which may be the header of rows to come.
        self._headers: tuple[str, ...] = ()
        self._bare_sources = cache(_bare_source)

    def with_record(self, line: str) -> Iterator[LogEntry]:
        start = line.index("{")
        try:
            record, end = self._decode(line, start)
        except ValueError, RecursionError:
            # A Python dict reads well as text. JSON that was cut short may end in half a number.
            if not line.startswith('{"') or "}" in line:
                bar = HAS_BAR.search(line, 0, start)
                parts = (line[:start], line[start:]) if bar else (line,)
                yield from filter(None, map(self.plain, parts))
            return
        if start and (before := self.plain(line[:start])):
            yield before
        if entry := self.records.read(record):
            yield entry
        if end < len(line) and (after := self.plain(line[end:])):
            yield after

    def plain(self, line: str) -> LogEntry | None:
        if len(line) > LONGEST_LINE or not line:
            return None
        if HAS_NOISE.search(line):
            line = NOISE.sub(" | ", line)
        if HAS_BAR.search(line):
            line = PROGRESS_BAR.sub(f" {BAR} ", line)
        parts = NUMBER.split(line)
        if len(parts) == 1:
            if re.search(r"[^\W_]", line):
                self._headers = (line, *self._headers[:2])
            return None
        texts, numbers = tuple(parts[::2]), parts[1::2]
        if not (known := self._layouts.get(texts)):
            if len(self._layouts) > MOST_LAYOUTS and not re.search(r"[:=]\s*[-\d]|loss", line):
                return None
            layout = lay_out(texts, numbers)
            known = self._layouts[texts] = layout, _source(layout)
        layout, source = known
        if layout.form is LogForm.BARE:
            return self._bare(texts, numbers)
        if not (layout.values or layout.step or layout.epoch):
            return None
        step, epoch = layout.step, layout.epoch
        return LogEntry(
            source,
            [_value(one, numbers) for one in layout.values],
            number(numbers[step.place]) if step else None,
            number(numbers[epoch.place]) if epoch else None,
            number(numbers[step.out_of]) if step and step.out_of else None,
        )

    def _bare(self, texts: tuple[str, ...], numbers: list[str]) -> LogEntry:
        values = [
            number(one) for text, one in zip(texts, numbers, strict=False) if text.strip() != "/"
        ]
        counts = len(values) > 1 and isinstance(values[0], int)
        source = self._bare_sources(self._headers, len(values), counts)
        if source.step_name:
            return LogEntry(source, values[1:], values[0])
        return LogEntry(source, values)


def _source(layout: Layout) -> Source:
    return Source(
        tuple(one.name for one in layout.values),
        layout.step.name if layout.step else "",
        layout.epoch.name if layout.epoch else "",
        layout.phase,
        layout.form,
        layout.step_is_unnamed,
        layout.shape,
    )


def _bare_source(headers: tuple[str, ...], count: int, first_is_whole: bool) -> Source:
    splits = (re.split(gap, line.strip(" |│#")) for line in headers for gap in HEADER_GAPS)
    # A column of clock times gives no number.
    splits = (names[:-1] if names[count:] == ["time"] else names for names in splits)
    fitting = (names for names in splits if len(set(names)) == len(names) == count > 1)
    names = next((names for names in fitting if any(map(_is_counter, names[:2]))), None)
    if names is None and headers and count > 1:
        spaced = re.split(r"\s*[|│,;\t]\s*|\s{2,}", headers[0].strip(" |│#"))
        names = spaced if len(set(spaced)) == len(spaced) == count else None
    if names:
        return Source(tuple(names[1:]), names[0], form=LogForm.BARE)
    wanted = count - first_is_whole
    values = ("value",) if wanted == 1 else tuple(f"value {n + 1}" for n in range(wanted))
    return Source(values, "step" * first_is_whole, form=LogForm.BARE, step_is_unnamed=True)


def _is_counter(name: str) -> bool:
    return role_of(name) is not NameRole.VALUE


def _value(one: Field, numbers: list[str]) -> Number:
    value = number(numbers[one.place])
    if one.out_of:
        return value / whole if (whole := number(numbers[one.out_of])) else value
    return value if one.scale == 1 else value * one.scale
