"""The playground's lines of text. Spans tagged with `clickable` say what a click there does."""

import math
from collections.abc import Sequence

from textual.content import Content
from textual.style import Style

from app.study.practice.playground import (
    DTYPE_NAMES,
    SHIFT_STOPS,
    TEMPERATURES,
    Control,
    Health,
    Knob,
    PlaygroundSetup,
    Readout,
    Side,
)

_MUTED = "$text-muted"
_BROKEN = "bold $text-error"
_CHOSEN = "bold $block-cursor-foreground on $block-cursor-background"
_COLOURS = ("$text-primary", "$text-accent", "$text-success")
_EIGHTHS = " ▏▎▍▌▋▊▉"
_WIDE = 110


def clickable(content: Content | str, verb: str, value: float = 0) -> Content:
    text = Content(content) if isinstance(content, str) else content
    return text.stylize(Style.from_meta({"verb": verb, "value": value}))


def _fit(text: str, width: int, style: str = "") -> Content:
    return Content(text).truncate(width, ellipsis=True, pad=True).stylize(style)


def _figure(value: float, width: int) -> str:
    forms = (f"{value:.{digits}g}".replace("e+", "e") for digits in range(6, 0, -1))
    return next((form for form in forms if len(form) <= width), f"{value:.0e}").rjust(width)


def _bar(fraction: float, width: int, colour: str) -> Content:
    if math.isnan(fraction):
        return Content.styled("×" * width, "$text-error")
    whole, part = divmod(round(min(fraction, 1) * width * 8), 8)
    return _fit(("█" * whole + _EIGHTHS[part]).rstrip(), width, f"{colour} on $foreground 8%")


def _probability(p: float) -> Content:
    text = f"{p:.0e}".replace("e-0", "e-") if 0 < p < 0.0005 else f"{p:.3f}"
    return Content.styled(f"{text:>6}", _BROKEN if math.isnan(p) else "")


def _verdict(side: Side, width: int) -> Content:
    if side.health is Health.OK:
        return _fit("✓ ok", width, "$text-success")
    if side.health in (Health.NAN, Health.ZEROS):
        return _fit(f"✗ broken: {side.health.value.split()[-1]}", width, _BROKEN)
    return _fit(f"! {side.health.value}", width, "bold $text-warning")


def _stepper(value: Content, chosen: bool) -> Content:
    arrows = "" if chosen else "$foreground 30%"
    return Content.assemble(
        clickable(Content.styled("‹ ", arrows), "step", -1),
        clickable(value, "type"),
        clickable(Content.styled(" ›", arrows), "step", 1),
    ).stylize(_CHOSEN if chosen else "")


def _pointer(chosen: bool) -> Content:
    return Content.styled("▶ " if chosen else "  ", "$text-primary")


def class_table(
    setup: PlaygroundSetup, reading: Readout, cursor: Control, width: int
) -> list[tuple[Control | None, Content]]:
    """A heading, a line for each class, the sums and the verdicts, each with its control."""
    wide = width >= _WIDE
    name_width = min(max(5, *(Content(x).cell_length for x in setup.labels)), 20 if wide else 10)
    extras = {"z": reading.z, "exp(z)": reading.naive.exponentials} if wide else {}
    left = 5 + name_width + 10 + 10 * len(extras)
    column = max((width - left) // 3 - 2, 8)
    columns = (reading.stable.probabilities, reading.naive.probabilities, reading.sigmoids)

    def line(start: Content, cells: Sequence[Content]) -> Content:
        return Content("  ").join([start.truncate(left, pad=True), *cells])

    titles = ("stable softmax", "naive softmax", "sigmoid")
    heading = f"    {'class':<{name_width}}    score  " + "".join(f"{x:>10}" for x in extras)
    cells = [_fit(x, column, f"bold {colour}") for x, colour in zip(titles, _COLOURS, strict=True)]
    lines: list[tuple[Control | None, Content]] = [(None, line(_fit(heading, left, _MUTED), cells))]
    for index, (label, score) in enumerate(zip(setup.labels, setup.scores, strict=True)):
        true = index == setup.true_class
        start = Content.assemble(
            _pointer(cursor == index),
            clickable(Content.styled("★ " if true else "· ", "$text-warning"), "mark"),
            clickable(_fit(label, name_width, "bold" if true else ""), "rename"),
            " ",
            _stepper(Content(_figure(score, 6)), cursor == index),
            *(
                (_figure(values[index], 9).rjust(10), _BROKEN if math.isinf(values[index]) else "")
                for values in extras.values()
            ),
        )
        cells = [
            _bar(values[index], column - 7, colour) + " " + _probability(values[index])
            for values, colour in zip(columns, _COLOURS, strict=True)
        ]
        lines.append((index, line(start, cells)))
    sums = [_fit("sum", column - 6, _MUTED) + _probability(sum(values)) for values in columns]
    verdicts = [_verdict(side, column) for side in (reading.stable, reading.naive)]
    lines.append((None, line(Content(), sums)))
    lines.append((None, line(Content(), [*verdicts, _fit("any sum is ok", column, _MUTED)])))
    return lines


def _track(stops: Sequence[float], value: float, width: int) -> Content:
    """A slider whose evenly spaced stops can be clicked."""
    nearest = min(range(len(stops)), key=lambda index: abs(stops[index] - value))
    scale = (len(stops) - 1) / (width - 1)
    handle = round(nearest / scale)
    return Content("").join(
        clickable(
            Content.styled(*(("●", "$text-primary") if x == handle else ("─", "$foreground 30%"))),
            "set",
            stops[round(x * scale)],
        )
        for x in range(width)
    )


def value_text(setup: PlaygroundSetup, control: Control) -> str:
    match control:
        case Knob.TEMPERATURE:
            return f"{setup.temperature:.10g}"
        case Knob.SHIFT:
            return f"{setup.shift:.10g}"
        case Knob.DTYPE:
            return setup.dtype
        case Knob.TRUE_CLASS:
            return setup.labels[setup.true_class]
        case _:
            return f"{setup.scores[control]:.10g}"


def knob_lines(
    setup: PlaygroundSetup, cursor: Control, width: int
) -> list[tuple[Control | None, Content]]:
    room = max(width - 28, 2)
    bits = " ".join("●" if name == setup.dtype else "·" for name in DTYPE_NAMES)
    stars = " ".join("★" if i == setup.true_class else "·" for i in range(len(setup.labels)))
    extras = {
        Knob.TEMPERATURE: _track(TEMPERATURES, setup.temperature, room),
        Knob.SHIFT: _track(SHIFT_STOPS, setup.shift, room),
        Knob.DTYPE: Content.styled(bits, _MUTED),
        Knob.TRUE_CLASS: Content.styled(stars, _MUTED),
    }
    return [
        (
            knob,
            _pointer(cursor == knob)
            + _fit(knob.value, 12)
            + _stepper(_fit(value_text(setup, knob), 9), cursor == knob)
            + " "
            + extra,
        )
        for knob, extra in extras.items()
    ]


def working(reading: Readout, index: int) -> Content:
    """One class's probability, worked out both ways."""
    z, top = (_figure(value, 8).strip() for value in (reading.z[index], max(reading.z)))
    subtracted = f"+ {top[1:]}" if top.startswith("-") else f"− {top}"
    ways = (("stable", f"{z} {subtracted}", reading.stable), ("naive", z, reading.naive))
    return Content("\n").join(
        Content.assemble(
            (f"{name:<8}", f"bold {colour}"),
            f"exp({power}) / sum".ljust(len(z) + len(subtracted) + 12),
            f" = {_figure(side.exponentials[index], 9)} / {_figure(side.total, 9).strip():<9} =",
            _probability(side.probabilities[index]),
        )
        for (name, power, side), colour in zip(ways, _COLOURS, strict=False)
    )


def measures(reading: Readout, width: int) -> Content:
    def loss(side: Side) -> Content:
        style = "bold" if math.isfinite(side.loss) else _BROKEN
        return Content.styled(f"{side.loss:.3f}" if side.loss < 1e4 else f"{side.loss:.3g}", style)

    share = reading.entropy / reading.most_entropy
    most = f" of ln {len(reading.z)} = {reading.most_entropy:.3f}"
    return Content("\n").join(
        [
            Content.assemble("entropy ", (f"{reading.entropy:.3f}", "bold"), (most, _MUTED)),
            Content.assemble(
                ("sure ", _MUTED), _bar(share, max(width - 12, 1), _COLOURS[0]), (" unsure", _MUTED)
            ),
            Content.assemble("loss    ", loss(reading.stable), (" stable, −ln p(★)", _MUTED)),
            Content.assemble("        ", loss(reading.naive), (" naive", _MUTED)),
        ]
    )
