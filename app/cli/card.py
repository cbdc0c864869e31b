"""`card`: your own questions and answers."""

from dataclasses import replace
from typing import Any

import click

from app.cli.common import json_option, print_json, show, with_study
from app.study.context import Study
lazy from app.study.review import flashcards
lazy from app.study.review.flashcards import Sides
lazy from app.views.card_pages import card_page, status
lazy from app.views.text import listing, plain

PAGE = 40


@click.group(invoke_without_command=True)
@click.option("--search", default="", metavar="WORDS", help="Only cards that hold every word.")
@click.option("--limit", type=click.IntRange(1, 10**9), help=f"[default: {PAGE}; all with --json]")
@json_option
@with_study
def card(study: Study, search: str, limit: int | None, as_json: bool) -> None:
    """List your question-and-answer cards, or add, edit or delete one."""
    if click.get_current_context().invoked_subcommand:
        return
    limit = limit or (None if as_json else PAGE)
    found = flashcards.find(study, search, limit=limit)
    if as_json:
        print_json(map(_as_record, found))
        return
    table = listing("id", "about", "question", "state")
    table.columns[0].no_wrap = True
    for one in found:
        table.add_row(
            *map(plain, (one.reference, one.about, one.question, status(one, study.today)))
        )
    show(table if found else 'No cards found. `dailygrad card add "QUESTION" "ANSWER"` writes one.')
    if len(found) == limit:
        show(f"These are the latest {limit}. --limit shows more.")


@card.command()
@click.argument("question")
@click.argument("answer")
@click.option("--about", default="", help="The lesson, mistake or run that it came from.")
@json_option
@with_study
def add(study: Study, question: str, answer: str, about: str, as_json: bool) -> None:
    """Write a card. It is first reviewed on the next study day."""
    _save(study, Sides(question, answer, about), None, as_json)


@card.command()
@click.argument("reference", metavar="ID")
@click.option("--question")
@click.option("--answer")
@click.option("--about")
@json_option
@with_study
def edit(study: Study, reference: str, as_json: bool, **given: Any) -> None:
    """Change a card, which keeps its schedule."""
    opened = flashcards.named(study, reference)
    changes = {name: text for name, text in given.items() if text is not None}
    if not changes:
        raise click.UsageError("Give --question, --answer or --about.")
    _save(study, replace(opened, **changes), opened, as_json)


@card.command()
@click.argument("reference", metavar="ID")
@with_study
def delete(study: Study, reference: str) -> None:
    """Delete a card."""
    sides = flashcards.named(study, reference)
    flashcards.delete(study, sides)
    show(plain(f"Deleted: {sides.question}"))


def _save(study: Study, sides: Sides, opened: Sides | None, as_json: bool) -> None:
    flashcards.require_whole(sides)
    saved = flashcards.save(study, sides, opened)
    if as_json:
        print_json([_as_record(saved)])
    else:
        show(card_page(saved, study.today))


def _as_record(sides: Sides) -> dict[str, object]:
    names = ("question", "answer", "about", "kind", "day", "due")
    return {"id": sides.reference} | {name: getattr(sides, name) for name in names}
