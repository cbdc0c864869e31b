"""A claim or a prediction that proved wrong becomes a flashcard, whose answers are marked."""

from dataclasses import replace
from hashlib import sha256

from app.study.context import Study
from app.study.review import flashcards
from app.study.review.flashcards import Sides
from app.study.text import tidy
from db.models import Attempt, Flashcard, JournalEntry, Measured
from db.states import FlashcardKind
from db.store import Store
from drills.core.errors import Refused
lazy from algorithms.complexity.classes import parse_claim, pretty, split_claim
lazy from algorithms.complexity.measurement import Measurement, describe

COSTS = {FlashcardKind.TIME: "time", FlashcardKind.SPACE: "extra memory"}


def file_claims(store: Store, attempt: str) -> None:
    """Call this when a solve gains its claims or its measurement, whichever comes last."""
    row = store.first(Measured, attempt=attempt) if attempt else None
    solve = row and store.first(Attempt, id=attempt)
    entry = solve and store.first(JournalEntry, exercise=solve.exercise, attempt=attempt)
    if not (row and entry):
        return
    measured = Measurement.from_json(row.measurement)
    for kind, claim in ((FlashcardKind.TIME, entry.complexity), (FlashcardKind.SPACE, entry.space)):
        if (_order(measured, kind, claim) or 0) <= 0:
            continue
        letters = "".join(f" {name} is {meaning}." for name, meaning in measured.meanings.items())
        question = f"At worst, how does the {COSTS[kind]} of this solution grow?"
        question += " Give the cost of one call." * (measured.per_call and kind == "time") + letters
        lines = describe(measured, entry.complexity, None, entry.space).splitlines()
        answer = f"{pretty(_measured(measured, kind))}\n{lines[kind is FlashcardKind.SPACE]}"
        _file(store, Sides(question, answer, entry.exercise, kind, (attempt,)), kind, attempt)


def file_prediction(
    store: Store, title: str, question: str, said: str, true: str, shown: str, statuses: list[str]
) -> None:
    choices = tuple(dict.fromkeys([true, said, *statuses]))
    answer = f"{true}\n{shown} You predicted {said}.".replace("\n ", "\n")
    _file(store, Sides(question, answer, title, FlashcardKind.PREDICTION, choices), title, question)


def solve_behind(study: Study, sides: Sides) -> Attempt | None:
    """The solution that a claim was about."""
    with study.reading() as store:
        return store.first(Attempt, id=sides.grounds) if sides.kind in COSTS else None


def choices(sides: Sides) -> list[str]:
    return sorted(sides.grounds) if sides.kind is FlashcardKind.PREDICTION else []


def is_right(study: Study, sides: Sides, typed: str) -> bool:
    """Mark an answer, or refuse one that is unclear."""
    typed = tidy(typed, "answer")
    if offered := choices(sides):
        for number, choice in enumerate(offered, 1):
            if typed.casefold() in (str(number), choice.casefold()):
                return choice == sides.grounds[0]
        raise Refused(f"Type a number from 1 to {len(offered)}, or one of the choices.")
    if not typed:
        raise Refused("Type a complexity, such as n log n.")
    claim = parse_claim(split_claim(typed)[0] or typed)
    with study.reading() as store:
        row = store.first(Measured, attempt=sides.grounds)
    if row is None:
        raise Refused("Its measurement is missing. Ctrl+G shows the answer.")
    measured = Measurement.from_json(row.measurement)
    order = _order(measured, sides.kind, claim)
    if claim == _measured(measured, sides.kind) or order == 0:
        return True
    if order is None:
        raise Refused(f"Give it in terms of {', '.join(measured.meanings) or 'n'}.")
    return False


def _order(measured: Measurement, kind: FlashcardKind, claim: str) -> int | None:
    return (measured.time_order if kind is FlashcardKind.TIME else measured.space_order)(claim)


def _measured(measured: Measurement, kind: FlashcardKind) -> str:
    if kind is FlashcardKind.TIME:
        return measured.formula or measured.growth or ""
    return measured.space_formula or measured.space or ""


def _file(store: Store, sides: Sides, *identity: str) -> None:
    """Once only, so that a card which was edited or deleted stays so."""
    key = sha256("\n".join(identity).encode()).hexdigest()[:32]
    if not store.count(Flashcard, key=key, current=None):
        flashcards.put(store, replace(sides, key=key))
