"""Mistakes and journal entries, opened on the code that failed and the change that fixed it."""

from collections.abc import Sequence
from datetime import date

from rich.console import Group, RenderableType
from rich.syntax import Syntax
from rich.text import Text

from algorithms.complexity.classes import pretty
from app.study.catalog import vocabulary
from app.study.mistakes.journal import Entry
from app.study.mistakes.mistake_book import FailureRecord, Mistake
from app.study.mistakes.patterns import Pattern
from app.study.text import counted, printable
from app.views.text import (
    ACCENT,
    BAD,
    GOOD,
    MUTED,
    labelled,
    listing,
    one_line,
    plain,
    relative_day,
)
from app.views.verdict import example

LONGEST_CODE = 300
SHOWN_EXERCISES = 4
NAME_WIDTH = 18
HIDDEN = "Enter shows it. A pass today would then be aided, and clear no mistake."


def code(source: str) -> Syntax:
    lines = printable(source).strip("\n").split("\n")
    shown = "\n".join(lines[:LONGEST_CODE] + ["…"] * (len(lines) > LONGEST_CODE))
    return Syntax(shown, "python", theme="ansi_dark", line_numbers=True, word_wrap=True)


def diff(found: FailureRecord) -> Text:
    styles = {"+": GOOD, "-": BAD}
    lines = found.diff.splitlines()[:LONGEST_CODE]
    return Text("\n").join(plain(line, styles.get(line[:1], MUTED)) for line in lines)


def section(title: str, body: RenderableType) -> Group:
    return Group(Text(), plain(title, f"bold {ACCENT}"), body)


def reason_title(code: str) -> str:
    return found.title if (found := vocabulary("problem").get(code)) else code.replace("-", " ")


def status(mistake: Mistake, today: date) -> str:
    if mistake.state != "open":
        return mistake.state
    return "due now" if mistake.due <= today else f"due {relative_day(mistake.due, today)}"


def mistake_page(
    mistake: Mistake, found: FailureRecord, today: date, elsewhere: Sequence[Mistake] = ()
) -> Group:
    made = f"made {counted(mistake.count, 'time')}, last {relative_day(mistake.day, today)}"
    parts: list[RenderableType] = [
        plain(mistake.title, "bold"),
        plain(f"{mistake.exercise} · {mistake.code} · {made} · {status(mistake, today)}", MUTED),
    ]
    parts += [plain(found.advice)] if found.advice else []
    if elsewhere:
        named = ", ".join(f"{one.exercise} ({one.state})" for one in elsewhere[:SHOWN_EXERCISES])
        more = len(elsewhere) - SHOWN_EXERCISES
        parts.append(section("Also made in", plain(named + f" and {more} more" * (more > 0))))
    parts += [section("Your note", plain(mistake.note))] if mistake.note else []
    parts += [section("Journal", entry_fields(found.entry))] if found.entry else []
    return Group(*parts, evidence(found))


def entry_fields(entry: Entry, measured: str = "") -> RenderableType:
    claim = " — ".join(
        filter(None, (entry.complexity and pretty(entry.complexity), entry.complexity_reason))
    )
    first_idea = {True: "brute force", False: "not brute force", None: ""}
    return labelled(
        ("problem", plain(entry.exercise, "bold")),
        ("day", str(entry.day or "")),
        ("difficulty", entry.difficulty),
        ("topic", entry.topic),
        ("approach", entry.approach),
        ("first idea", first_idea[entry.brute_force_first]),
        ("complexity", claim),
        ("space", pretty(entry.space)),
        ("measured", measured),
        ("went wrong", reason_title(entry.reason)),
        ("note", entry.note),
        ("code", code(entry.code) if entry.code else ""),
    )


def evidence(found: FailureRecord) -> Group:
    parts = []
    if missed := found.question:
        said, right = plain(missed.typed, BAD), plain(missed.expected, GOOD)
        answers = labelled(("you said", said), ("answer", right))
        parts.append(section("The question", Group(plain(missed.prompt), answers)))
        parts.append(section("The working", plain(missed.working)))
    if found.source:
        parts += [section("What you wrote", failure(found)), fix(found)]
    elif found.is_fix_hidden:
        parts.append(section("Your solution", plain(HIDDEN, MUTED)))
    elif found.fix:
        parts.append(section("Your solution", code(found.fix)))
    return Group(*parts)


def failure(found: FailureRecord) -> Group:
    """The code and the input, with no word of what is wrong."""
    case = found.verdict and found.verdict.example
    return Group(code(found.source), *([Text(), example(case)] if case else []))


def fix(found: FailureRecord) -> Group:
    instead = HIDDEN if found.is_fix_hidden else "Not passed yet."
    return section("Your fix", diff(found) if found.fix else plain(instead, MUTED))


def row_line(row: Mistake | Entry, today: date) -> Text:
    if isinstance(row, Mistake):
        mark = {"open": ("●", BAD), "cleared": ("✓", GOOD)}.get(row.state, ("–", MUTED))
        about = f"×{row.count} " * (row.count > 1) + row.title
    else:
        mark = ("✎", ACCENT)
        about = " · ".join(
            filter(None, (reason_title(row.reason), row.note, row.approach, row.complexity))
        )
    day = row.day or today
    name = one_line(row.exercise)
    name.truncate(NAME_WIDTH, overflow="ellipsis", pad=True)
    when = f" {day:%m-%d} " if day.year == today.year else f" {day:%Y}  "
    return Text.assemble(mark, (when, MUTED), name, " ", one_line(about[:200]))


def pattern_table(patterns: list[Pattern]) -> RenderableType:
    table = listing("mistake", "times", "trend", "where")
    for pattern in patterns:
        more = len(pattern.exercises) - SHOWN_EXERCISES
        where = ", ".join(pattern.exercises[:SHOWN_EXERCISES]) + f" and {more} more" * (more > 0)
        style = {"getting rarer": GOOD, "more common": BAD}.get(pattern.trend, MUTED)
        change = f" ({pattern.before} → {pattern.lately})" if style != MUTED else ""
        table.add_row(
            plain(pattern.title),
            str(pattern.count),
            plain(pattern.trend + change, style),
            plain(where),
        )
    return table
