"""Curves as an image file."""

import math
from functools import cache
from pathlib import Path
from typing import Any
lazy import io
lazy import warnings

lazy import matplotlib
lazy from matplotlib import font_manager
lazy from matplotlib.axes import Axes
lazy from matplotlib.figure import Figure

from app.study.files import replacing
from app.study.notebook.curves import Curves, Point
from drills.core.errors import Refused

FORMATS = (".png", ".svg", ".pdf")
# matplotlib's own font has no Hangul. The first of these that is installed fills in.
KOREAN_FONTS = ("Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", "NanumGothic")
LONGEST_LABEL = 40
MARKED_POINTS = 40
# Beyond this, working out the ends and ticks of an axis overflows.
LARGEST = 1e200


def write(curves: Curves, path: Path) -> None:
    """The extension picks the format."""
    if (suffix := path.suffix.lower()) not in FORMATS:
        raise Refused(f"End the image's name in one of these: {', '.join(FORMATS)}.")
    style: Any = {
        "text.parse_math": False,
        "font.family": _fonts(),
        "axes.formatter.use_mathtext": False,
    }
    image = io.BytesIO()
    with matplotlib.rc_context(style), warnings.catch_warnings(action="ignore"):  # missing glyphs
        figure = Figure(figsize=(7, 4), dpi=130)
        figure.subplots_adjust(left=0.12, right=0.97, bottom=0.13, top=0.95)
        _draw(figure.add_subplot(), curves)
        figure.savefig(image, format=suffix[1:])
    with replacing(path) as file:
        file.buffer.write(image.getvalue())


def _draw(axes: Axes, curves: Curves) -> None:
    lines, labels = [], []
    for name, points in curves.points.items():
        xs = [x if _fits(x, curves.log_x) else math.nan for x, _ in points]
        ys = [y if _fits(y, curves.log_y) else math.nan for _, y in points]
        (line,) = axes.plot(xs, ys, marker="o" * (len(xs) <= MARKED_POINTS), markersize=4)
        lines.append(line)
        labels.append(name[:LONGEST_LABEL] + _mark_faults(axes, points, curves, line.get_color()))
    for axis, is_log, scale in (
        (axes.xaxis, curves.log_x, axes.set_xscale),
        (axes.yaxis, curves.log_y, axes.set_yscale),
    ):
        if is_log:
            scale("log")
            axis.set_major_formatter("{x:g}")
            axis.set_minor_formatter("")
    axes.set(xlabel=curves.x_label, ylabel=curves.y_label)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.legend(lines, labels, frameon=False, fontsize="small")


def _mark_faults(axes: Axes, points: list[Point], curves: Curves, colour: object) -> str:
    """Mark on the frame the points that have no place, and return the words for the legend."""
    lost = [(x, y) for x, y in points if _fits(x, curves.log_x) and not _fits(y, curves.log_y)]
    if not lost:
        return ""
    xs, edges = [x for x, _ in lost], [float(y > 0) for _, y in lost]
    axes.plot(xs, edges, "x", color=colour, clip_on=False, transform=axes.get_xaxis_transform())
    whys = dict.fromkeys("off the scale" if math.isfinite(y) else str(y) for _, y in lost)
    return f" (× {', '.join(whys)})"


def _fits(value: float, is_log: bool) -> bool:
    return (1 / LARGEST if is_log else -LARGEST) < value < LARGEST


@cache
def _fonts() -> list[str]:
    installed = font_manager.get_font_names()
    return ["DejaVu Sans", *[name for name in KOREAN_FONTS if name in installed][:1]]
