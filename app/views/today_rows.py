"""The rows of Today."""

from rich.text import Text

from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.study.plan.today import PlannedStep, Today
from app.views.text import ACCENT, GOOD, MUTED, one_line
lazy from app.study.plan.outlook import Outlook
lazy from app.study.plan.overview import DayState
lazy from app.study.plan.units import Unit

MARKS = {"done": "✓", "overruled": "✓", "unneeded": "–", "skipped": "–", "open": "○"}
REMARKS = {"skipped": "skipped", "overruled": "by you", "unneeded": "not needed"}
KIND_WIDTH = 11


def subject(step: Step) -> str:
    if step.kind is StepKind.QUESTIONS:
        return f"{len(step.questions)} by hand"
    return "" if step.kind is StepKind.LESSON else step.id


def kind_label(step: Step) -> str:
    return "  or" if step.is_alternative else step.kind.label


def step_line(step: Step, state: str, is_next: bool = False) -> Text:
    mark = "▶" if is_next else MARKS[state]
    style = ACCENT if is_next else GOOD if mark == "✓" else MUTED
    return _line(mark, style, kind_label(step), subject(step))


def step_remark(offer: PlannedStep) -> str:
    if offer.state == "open":
        return f"{offer.minutes} min" if offer.suggested else "later"
    return REMARKS.get(offer.state, "")


def review_line(today: Today) -> Text:
    due, offered = today.reviews_due, len(today.reviews)
    if offered:
        return _line("▶", ACCENT, "Review", f"{offered} of " * (offered < due) + f"{due:,} due")
    counts = (f"{today.reviews_done} done" * bool(today.reviews_done), f"{due:,} due" * bool(due))
    mark, style = ("✓", GOOD) if today.reviews_done else ("○", MUTED)
    return _line(mark, style, "Review", ", ".join(filter(None, counts)))


def review_remark(today: Today) -> str:
    if today.reviews:
        return f"{sum(review.minutes for review in today.reviews)} min"
    return "later" * bool(today.reviews_due)


def unit_line(unit: Unit) -> Text:
    return one_line(unit.title, f"bold {ACCENT}")


def day_line(shown: DayState) -> Text:
    marks = {"current": ("▶", ACCENT), "finished": ("✓", GOOD), "begun": ("◐", ACCENT)}
    day = shown.day
    count = (f"{shown.done}/{len(day.steps)}", MUTED)
    mark = marks.get(shown.state, ("○", MUTED))
    return Text.assemble(
        mark,
        f" {day.number:>2} ",
        count,
        " ",
        one_line(day.title),
        no_wrap=True,
        overflow="ellipsis",
    )


def outlook_lines(outlook: Outlook) -> Text:
    lines = [*map(day_line, outlook.days)]
    if outlook.milestone:
        number, title = outlook.milestone
        lines += [Text(), one_line(f"Next milestone, on day {number}", MUTED), one_line(title)]
    return Text("\n", no_wrap=True, overflow="ellipsis").join(lines)


def day_strip(today: Today, here: Step) -> Text:
    """The whole day on one line."""
    return Text("   ").join(
        one_line(f"▶ {here.id}", f"bold {ACCENT}")
        if offer.step.key == here.key
        else Text.assemble(
            (MARKS[offer.state], GOOD if offer.done else MUTED),
            " ",
            one_line(_short(offer.step), MUTED),
        )
        for offer in today.offers
    )


def _short(step: Step) -> str:
    return step.id if step.kind.is_named else step.kind


def standing(today: Today) -> str:
    return f"streak {today.streak} · {today.minutes} of {today.budget} min"


def _line(mark: str, style: str, kind: str, about: str) -> Text:
    line = Text.assemble((mark, style), f" {kind:<{KIND_WIDTH}}", one_line(about))
    line.no_wrap, line.overflow = True, "ellipsis"
    return line
