"""The lines under suspicion, and the trace of a solution."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from app.views.text import ACCENT, BAD, CAUTION, GOOD, MUTED, one_line, plain
from drills.core.locating.suspects import Repair, Suspect
from drills.core.tracing.trace import Trace, TraceStep

NO_LINE = "No one line stands out. The fault may lie in several, or in the approach."
DEEPEST_INDENT = 6
WIDE = 110


def suspicion(suspect: Suspect) -> Text:
    lead = plain(f"Line {suspect.line}, {suspect.sureness}.", f"bold {CAUTION}")
    return Text.assemble(lead, " ", suspect.grounds)


def suspect_lines(suspects: Sequence[Suspect], source: str) -> RenderableType:
    lines = source.replace("\r\n", "\n").split("\n")
    parts: list[RenderableType] = []
    for suspect in suspects:
        code = "".join(lines[suspect.line - 1 : suspect.line])
        parts += [suspicion(suspect), Padding(one_line(code, MUTED), (0, 0, 0, 2))]
    return Group(*parts) if parts else plain(NO_LINE, MUTED)


def change(repair: Repair) -> Group:
    removed = (plain(f"- {line}", BAD) for line in repair.removed)
    return Group(*removed, *(plain(f"+ {line}", GOOD) for line in repair.added))


def trace_table(trace: Trace, width: int) -> Group:
    """With room, values stand beside their line; without, beneath it."""
    wide = width >= WIDE
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold", max_width=56 if wide else None)
    if wide:
        table.add_column(overflow="fold")
    for step in trace.steps:
        indent = "│ " * min(step.depth, DEEPEST_INDENT)
        if step.folded:
            table.add_row("", plain(f"{indent}… {step.folded}", CAUTION))
        number = plain(str(step.line), f"bold {BAD}" if step.first or step.raised else MUTED)
        code, values = Text.assemble(plain(indent, MUTED), plain(step.code)), _values(step)
        if wide:
            table.add_row(number, code, Text("\n").join(values))
        elif len(values) == 1 and len(code) + len(values[0]) < 60:
            table.add_row(number, Text("   ").join([code, *values]))
        else:
            table.add_row(number, code)
            for value in values:
                table.add_row("", Padding(value, (0, 0, 0, len(indent) + 4)))
    note = trace.note or "None of your lines ran." * (not trace.steps)
    return Group(table, *[plain(note, CAUTION)] * bool(note))


def _values(step: TraceStep) -> list[Text]:
    lines = []
    for name, text in step.values.items():
        shape = f" {step.shapes[name]}" if name in step.shapes else ""
        is_outcome = name in ("condition", "return", "yield")
        label = f"→{shape} " if is_outcome else f"{name}{shape} = "
        value = plain(text, ACCENT)
        value.highlight_regex(r"\bnan\b", plain("", f"bold {BAD}").style)
        lines.append(Text.assemble(plain(label, MUTED), value))
    if step.first:
        lines.append(plain(f"▲ the first {step.first}", f"bold {BAD}"))
    if step.raised:
        lines.append(plain(f"✗ {step.raised}", f"bold {BAD}"))
    return lines
