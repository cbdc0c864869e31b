"""The day's summary."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from app.study.plan.days import Step
from app.study.progress.day_summary import Summary
from app.study.text import counted
from app.views.progress import duration
from app.views.text import ACCENT, CAUTION, GOOD, MUTED, labelled, one_line, plain

MOST_NAMED = 3


def day_summary(summary: Summary) -> RenderableType:
    now = summary.now
    time = Text(duration(summary.minutes))
    if now.minutes != summary.minutes:
        time.append(f" on these steps · {duration(now.minutes)} today in all", MUTED)
    skipped = _names(summary.skipped).append(" · still on offer", MUTED)
    rows = labelled(
        ("Done", _names(summary.done)),
        ("Skipped", skipped if summary.skipped else None),
        ("Reviewed", counted(now.reviews_done, "item") if now.reviews_done else None),
        ("Time", time if summary.minutes or now.minutes else None),
        ("Mistakes", _mistakes(summary.made, "•", CAUTION) or "none"),
        ("Cleared", _mistakes(summary.cleared, "✓", GOOD)),
        ("Tomorrow", _tomorrow(summary)),
        ("Streak", plain(counted(now.streak, "day"), f"bold {ACCENT}") if now.streak else None),
        ("Next", _next(summary)),
    )
    return Group(one_line(summary.day.title, "bold"), Text(), rows)


def _names(steps: Sequence[Step]) -> Text:
    return plain(", ".join(s.id if s.kind.is_named else s.kind for s in steps))


def _mistakes(mistakes: Sequence[tuple[str, str]], mark: str, style: str) -> Group | None:
    lines = [
        Text.assemble((f"{mark} ", style), one_line(title), "  ", one_line(exercise, MUTED))
        for exercise, title in mistakes[:MOST_NAMED]
    ]
    if len(mistakes) > MOST_NAMED:
        lines.append(plain(f"  and {len(mistakes) - MOST_NAMED} more", MUTED))
    return Group(*lines) if lines else None


def _tomorrow(summary: Summary) -> Text:
    reviews = summary.tomorrow.reviews
    if not reviews:
        return plain("nothing to review")
    names = list(dict.fromkeys(review.title or review.exercise for review in reviews))
    about = ", ".join(names[:MOST_NAMED]) + ", …" * (len(names) > MOST_NAMED)
    amount = f"{counted(len(reviews), 'review')}, about {duration(summary.tomorrow.minutes)}"
    return Text.assemble(amount, "  ", one_line(about, MUTED))


def _next(summary: Summary) -> str:
    now = summary.now
    if now.day.scope == summary.day.scope:
        return "A fresh practice set tomorrow."
    if now.plan_finished:
        return "That was the plan's last day. From here, each day draws on your weak spots."
    fits = any(offer.suggested for offer in now.offers)
    return f"{now.heading}\n{'Start now or another day.' if fits else 'That is enough for today.'}"
