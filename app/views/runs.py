"""Recorded tables, alone or side by side, fitted to whatever width there is."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.text import Text

from app.study.notebook.columns import is_columnar
from app.study.notebook.comparison import Pair, cell_pairs, changed_facts
from app.study.notebook.runs import Recording
from app.study.notebook.table_export import chosen_settings, findings, row_warnings, spell
from app.study.text import counted
from app.views.outcomes import endings, state
from app.views.text import ACCENT, BAD, CAUTION, GOOD, MUTED, labelled, listing, one_line, plain
from drills.experiments.table import Brief, Cell, Value

GAP = "  "
STATUS_STYLES = {"ok": GOOD, "skipped": MUTED} | dict.fromkeys(
    ("nan", "inf", "wrong", "error", "timeout"), BAD
)
MARKS = {
    "different": ("≠", "differ"),
    "near": ("≈", "agree to six digits"),
    "alone": ("±", "in one table only"),
    "same": ("=", "the same"),
}


class Detail(NamedTuple):
    digits: int | None
    items: int
    characters: int


# Each is tried in turn until the table fits.
RUN_DETAILS = [Detail(6, 4, 40), *(Detail(3, items, 24) for items in (3, 2, 1))]
OWN_DETAILS = [Detail(None, 4, 200), Detail(None, 4, 40), Detail(6, 4, 40)]


@dataclass(frozen=True)
class RunTable:
    """Columns that do not fit side by side continue in a second block below."""

    recording: Recording
    most_rows: int | None = None

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        rows = self.recording.table.rows[: self.most_rows]
        warnings = [row_warnings(row) for row in rows]
        marks = [Text(" "), *(Text("!" if some else " ", CAUTION) for some in warnings)]
        for detail in RUN_DETAILS if self.recording.experiment else OWN_DETAILS:
            inputs, *columns = map(_aligned, self._columns(detail, options.max_width))
            lead = [marks, inputs] if any(warnings) else [inputs]
            blocks = _blocks(lead, columns, options.max_width)
            if len(blocks) == 1:
                break
        for block in blocks:
            yield from [Text()] * (block is not blocks[0])
            for index, texts in enumerate(zip(*block, strict=True)):
                yield Text(GAP, no_wrap=True, overflow="ellipsis").join(texts)
                # Rows in a streak share their warnings, which follow the last of them.
                if (
                    index
                    and block is blocks[0]
                    and warnings[index : index + 1] != [warnings[index - 1]]
                ):
                    yield from (plain(f"↳ {text}", MUTED) for text in warnings[index - 1])
        if hidden := len(self.recording.table.rows) - len(rows):
            yield plain(f"… and {counted(hidden, 'more row')}", MUTED)

    def _columns(self, detail: Detail, width: int) -> Iterator[list[Text]]:
        table = self.recording.table
        rows = table.rows[: self.most_rows]
        exact = Detail(None, 4, min(detail.characters, max(width // 3, 24)))
        yield [_header(table.input_name, exact), *(_value(r.input, exact, "bold") for r in rows)]
        if any(self.recording.predictions):
            marks = (_prediction(*self.recording.prediction(n)) for n in range(len(rows)))
            yield [Text("you said", MUTED), *marks]
        for name in table.variants:
            cells = [row.cells[name] for row in rows]
            longest = max((len(cell.status) for cell in cells), default=0)
            yield [_header(name, detail), *(_cell(cell, detail, longest) for cell in cells)]


def result(recording: Recording, most_rows: int | None = None) -> Group:
    """The table, and what was found in it."""
    table = recording.table
    parts: list[RenderableType] = []
    if is_columnar(table) and recording.outcomes:
        parts += [endings(recording), Text()]
    parts += [RunTable(recording, most_rows)] * bool(table.variants or table.rows)
    parts += [Text(), plain(table.summary)] if table.summary else []
    parts += [labelled(*found)] if (found := findings(table)) else []
    return Group(*parts)


def score(recording: Recording) -> str:
    right, made = recording.score
    return f"{right} of {counted(made, 'prediction')} right" if made else ""


def run_page(
    recording: Recording, most_rows: int | None = None, *, is_running: bool = False
) -> Group:
    facts = (
        str(recording.day or ""),
        chosen_settings(recording.settings),
        score(recording),
        state(recording, is_running),
    )
    words = labelled(
        ("command", recording.command),
        ("hypothesis", recording.hypothesis),
        ("conclusion", recording.conclusion),
    )
    about = plain(" · ".join(filter(None, facts)), MUTED)
    return Group(*[about] * bool(about), words, Text(), result(recording, most_rows))


def run_name(title: str, settings: dict[str, str]) -> str:
    """What tells one run from the next in a list."""
    sweep_last = sorted(settings, key=lambda name: name == "values")
    return " · ".join([title, *(settings[name] for name in sweep_last)])


def status_legend(brief: Brief) -> RenderableType:
    legend = labelled()
    for number, (status, meaning) in enumerate(brief.statuses.items(), 1):
        legend.add_row(
            plain(f"{number} ", f"bold {ACCENT}") + plain(status, "bold"), plain(meaning)
        )
    return legend


def comparison(
    first: Recording, second: Recording, *, only_differences: bool = False, most: int | None = None
) -> Group:
    pairs = cell_pairs(first, second)
    counts = Counter(pair.kind for pair in pairs)
    tally = [
        f"{mark} {counts[kind]:,} {words}" for kind, (mark, words) in MARKS.items() if counts[kind]
    ]
    names = labelled(
        *(
            (side, plain(one.title, "bold") + plain(f" · {one.day} · {one.reference}", MUTED))
            for side, one in (("A", first), ("B", second))
        )
    )
    table = listing("", first.table.input_name, "", "A", "B")
    for column in table.columns[:3]:
        column.no_wrap, column.max_width, column.overflow = True, 22, "ellipsis"
    wanted = [pair for pair in pairs if pair.differs or not only_differences]
    previous = None
    for pair in wanted[:most]:
        mark = Text(MARKS[pair.kind][0], f"bold {CAUTION}" if pair.differs else MUTED)
        label = one_line(pair.input * (pair.input != previous), "bold")
        table.add_row(mark, label, one_line(pair.column), *_sides(pair))
        previous = pair.input
    facts = listing("", "setting or finding", "A", "B")
    for name, *sides in changed_facts(first, second):
        facts.add_row(Text("≠", f"bold {CAUTION}"), *(plain(t or "—") for t in (name, *sides)))
    parts: list[RenderableType] = [names, plain(f"Cells: {'   '.join(tally) or 'none'}")]
    parts += [Padding(part, (1, 0, 0, 0)) for part in (facts, table) if part.row_count]
    if hidden := len(wanted) - table.row_count:
        command = f"dailygrad notebook compare {first.reference} {second.reference}"
        parts.append(plain(f"… and {hidden:,} more. `{command}` prints them all.", MUTED))
    return Group(*parts)


def _sides(pair: Pair) -> list[Text]:
    """Show enough digits for the difference to be seen."""
    for digits in (3, 6) if pair.first and pair.first.status else (None,):
        detail = Detail(digits, 4, 200)
        sides = [_cell(c, detail) if c else Text("—", MUTED) for c in (pair.first, pair.second)]
        if pair.kind != "different" or sides[0].plain != sides[1].plain:
            break
    for side in sides:
        side.no_wrap, side.overflow = False, "fold"
        side.stylize("bold" if pair.kind == "different" else MUTED)
    return sides


def _value(value: Value, detail: Detail, style: str = "") -> Text:
    if isinstance(value, list):
        items = [spell(item, detail.digits) for item in value[: detail.items]]
        return plain(f"[{' '.join(items + ['…'] * (len(value) > detail.items))}]", style)
    if not isinstance(value, str):
        return Text(spell(value, detail.digits and max(detail.digits, 5)), style)
    text = one_line(value, style)
    text.truncate(detail.characters)
    return text


def _header(name: str, detail: Detail) -> Text:
    return _value(name, detail, f"bold {ACCENT}")


def _cell(cell: Cell, detail: Detail, status_width: int = 0) -> Text:
    if not cell.status:
        return _value(cell.value, detail)
    status = plain(cell.status.ljust(status_width), STATUS_STYLES.get(cell.status, CAUTION))
    return Text.assemble(status, " ", _value(cell.value, detail))


def _prediction(said: str, right: bool) -> Text:
    if not said:
        return Text()
    return plain(f"✓ {said}", GOOD) if right else plain(f"✗ {said}", f"bold {BAD}")


def _aligned(column: list[Text]) -> list[Text]:
    width = max(text.cell_len for text in column)
    for text in column:
        text.pad_right(width - text.cell_len)
    return column


def _blocks(
    lead: list[list[Text]], columns: list[list[Text]], width: int
) -> list[list[list[Text]]]:
    blocks = [list(lead)]
    for column in columns:
        needed = sum(texts[0].cell_len + len(GAP) for texts in blocks[-1]) + column[0].cell_len
        if needed > width and len(blocks[-1]) > len(lead):
            blocks.append(list(lead))
        blocks[-1].append(column)
    return blocks
