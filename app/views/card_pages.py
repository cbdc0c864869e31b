"""Flashcards, in a list and one at a time."""

from datetime import date

from rich.console import Group, RenderableType
from rich.text import Text

from app.study.review.flashcards import Sides
from app.views.mistake_pages import section
from app.views.text import MUTED, one_line, plain, relative_day

LONGEST_LINE = 200


def status(sides: Sides, today: date) -> str:
    if sides.due is None:
        return "dismissed" if sides.is_whole else "unfinished"
    return "due now" if sides.due <= today else f"due {relative_day(sides.due, today)}"


def card_line(sides: Sides) -> Text:
    about = one_line(sides.about[:LONGEST_LINE], MUTED).append(" · " * bool(sides.about))
    return Text.assemble(about, one_line((sides.question or sides.answer)[:LONGEST_LINE]))


def card_page(sides: Sides, today: date) -> Group:
    facts = " · ".join(filter(None, (sides.reference, sides.about, status(sides, today))))
    return Group(plain(sides.question, "bold"), plain(facts, MUTED), answer(sides))


def answer(sides: Sides) -> RenderableType:
    return section("The answer", plain(sides.answer))
