"""What the colours that views name (red, green and so on) are, on a dark and on a light theme."""

from rich.color_triplet import ColorTriplet
from rich.terminal_theme import TerminalTheme
from textual.color import Color


def _palette(background: str, foreground: str, *colours: str) -> TerminalTheme:
    def rgb(code: str) -> ColorTriplet:
        return ColorTriplet(*Color.parse(code).rgb)

    return TerminalTheme(
        rgb(background), rgb(foreground), [*map(rgb, ("#808080", *colours, foreground))]
    )


# Background, foreground, then red, green, yellow, blue, magenta and cyan.
DARK = _palette(
    "#121212", "#e0e0e0", "#ff7b80", "#7fd894", "#f2c069", "#74b3ff", "#d7a0f5", "#62d0de"
)
LIGHT = _palette(
    "#e0e0e0", "#1f1f1f", "#b3202c", "#17662e", "#805200", "#1150b0", "#7a2ea0", "#06626e"
)
