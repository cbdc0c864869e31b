"""A milestone's parts, progress, score card and boundary."""

import math
from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from app.study.milestones.parts import Parts
from app.views.charts import FittedChart, bar, columns, row
from app.views.text import ACCENT, CAUTION, GOOD, MUTED, labelled, plain
from drills.milestones.catalog import Milestone
from drills.milestones.report import Boundary, Report

BAR_WIDTH = 20
BOUNDARY_ROWS = 16
BRAILLE = 0x2800
# The bit of each dot of a Braille cell, by row and then column.
DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
EXAMPLE_MARKS = (("o", f"bold {CAUTION}"), ("x", f"bold {ACCENT}"))
CELLS_AN_EXAMPLE = 6


def introduction(milestone: Milestone, parts: Parts) -> Group:
    return Group(plain(milestone.about), Text(), whose(parts))


def whose(parts: Parts) -> Group:
    advice = ". The reference stands in for each drill that you have not passed."
    return Group(
        plain(parts.tally + (advice if parts.lacking else ".")),
        labelled(
            ("yours", plain(", ".join(parts.yours), GOOD)),
            ("lacking", plain(", ".join(parts.lacking), CAUTION)),
        ),
    )


def progress_line(report: Report) -> Text:
    if not report.steps:
        return row((f"{report.stage}…", "bold"))
    seconds = round(report.seconds_left)
    left = f"{round(seconds / 60)} min" if seconds > 90 else f"{seconds} s"
    return row(
        (f"{report.stage} ", "bold"),
        bar([(report.step, "█", ACCENT)], report.steps, BAR_WIDTH),
        (f" {report.step:,} of {report.steps:,}" + f" · {left} left" * bool(seconds), MUTED),
    )


def findings(report: Report) -> Group:
    """All that a run has to say in words, what matters most first."""
    blocks: list[RenderableType] = [plain(warning, CAUTION) for warning in report.warnings]
    blocks += [score_card(report)] * bool(report.scores)
    blocks += [labelled(*report.samples.items())] * bool(report.samples)
    blocks += [plain(" ".join(report.notes), MUTED)] * bool(report.notes)
    return Group(*[part for block in blocks for part in (Text(), block)][1:])


def score_card(report: Report) -> Table:
    card = Table.grid(padding=(0, 2))
    card.add_column(no_wrap=True)
    card.add_column(no_wrap=True, justify="right")
    has_intervals = any(score.interval for score in report.scores.values())
    for name, score in report.scores.items():
        card.add_row(
            plain(name.replace("_", " "), MUTED),
            plain(score.shown, "bold"),
            *[plain(score.shown_interval, MUTED)] * has_intervals,
            plain(score.meaning),
        )
    return card


def boundary_picture(boundary: Boundary) -> FittedChart:
    """Dots where the network says x, and blank where it says o."""

    def draw(width: int, height: int | None) -> Iterator[Text]:
        # A cell is twice as tall as it is wide.
        rows = max(1, min(height or BOUNDARY_ROWS, width // 2))
        breadth, size = 2 * rows, len(boundary.rows)

        def region(across: int, down: int) -> tuple[str, str]:
            dots = sum(
                bit
                for y, bits in enumerate(DOTS, 4 * down)
                for x, bit in enumerate(bits, 2 * across)
                if boundary.rows[y * size // (4 * rows)][x * size // (4 * rows)] == "1"
            )
            return chr(BRAILLE + dots) if dots else " ", "blue"

        marks = {
            (int((x + 1) / 2 * breadth), int((1 - y) / 2 * rows)): EXAMPLE_MARKS[kind]
            for x, y, kind in boundary.examples[: rows * breadth // CELLS_AN_EXAMPLE]
        }
        for down in range(rows):
            cells = (marks.get((x, down)) or region(x, down) for x in range(breadth))
            yield row(" " * ((width - breadth) // 2 if height else 0), *cells)

    return FittedChart(draw)


def small_curves(report: Report) -> Table:
    """The latest curve of each of the last two charts, a line each, with its last value."""
    lines = []
    for chart in list(report.charts.values())[-2:]:
        for name, points in list(chart.series.items())[-2:]:
            if values := [y for _, y in points if math.isfinite(y)]:
                low, span = min(values), (max(values) - min(values)) or 1
                (line,) = columns([(y - low) / span for y in values], height=1, step=1)
                lines.append((f"{name} {chart.quantity}".strip(), row(line, f" {values[-1]:.3g}")))
    return labelled(*lines)
