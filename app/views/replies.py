"""What models replied to one prompt, side by side, with each token's probability."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from app.views.charts import FittedChart, bar, row
from app.views.text import ACCENT, BAD, GOOD, MUTED, plain
from drills.milestones.report import Reply, Token

GAP = 2
NARROWEST = 16
LONGEST_BAR = 12
# From this width, a token's rivals fit on its own line.
ROOMY = 56
UNLIKELY = 0.005


def replies_view(replies: Sequence[Reply]) -> FittedChart:
    def draw(width: int, _height: int | None) -> Iterator[RenderableType]:
        yield Text.assemble(("It reads  ", MUTED), plain(replies[0].prompt or "nothing yet"))
        abreast = max(1, min(len(replies), (width + GAP) // (NARROWEST + GAP)))
        each = (width + GAP) // abreast - GAP
        for first in range(0, len(replies), abreast):
            shown = replies[first : first + abreast]
            grid = Table.grid(padding=(0, GAP))
            for _ in shown:
                grid.add_column(width=each, overflow="fold")
            grid.add_row(*map(_heading, shown))
            grid.add_row(*(Group(Text(), *_tokens(reply.tokens, each)) for reply in shown))
            yield from (Text(), grid)

    return FittedChart(draw)


def _heading(reply: Reply) -> Group:
    said = plain(reply.text or "(nothing)", "bold")
    lines = [plain(reply.model.label, f"bold {ACCENT}"), said]
    if reply.right_answer:
        answer, chance = reply.right_answer
        said.append_text(plain(" ✓", GOOD) if reply.text == answer else plain(" ✗", BAD))
        lines.append(plain(f"P({answer}) = {chance:.0%}", MUTED))
    return Group(*lines)


def _tokens(tokens: Sequence[Token], width: int) -> Iterator[Text]:
    longest = max((len(token.word) for token in tokens), default=0)
    room = min(LONGEST_BAR, width - longest - len("  100%"))
    for token in tokens:
        percent = round(100 * token.probability) if token.probability >= 0 else 0
        line = row(
            plain(f"{token.word:<{longest}} "),
            bar([(percent, "▇", ACCENT)], 100, room) if room > 2 else "",
            f" {percent:>3}%",
        )
        rivals = [f"{w}: {p:.0%}" for w, p in token.likeliest if w != token.word and p > UNLIKELY]
        space = width - 2 - (len(line) if width >= ROOMY else 0)
        while len(" · ".join(rivals)) > space:
            rivals.pop()
        others = plain("  " + " · ".join(rivals), MUTED)
        if width >= ROOMY:
            yield row(line, others)
        else:
            yield from [line, others] if rivals else [line]
