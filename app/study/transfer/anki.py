"""Mistakes, journal entries and cards as notes that Anki imports, and later updates in place."""

import html
from datetime import date
from hashlib import sha256
from pathlib import Path

from algorithms.complexity.classes import pretty
from app.study.context import Study
from app.study.files import replacing
from app.study.mistakes import journal, mistake_book
from app.study.mistakes.journal import Entry
from app.study.mistakes.mistake_book import Filter, Mistake
from app.study.review import flashcards, refuted
from app.study.review.flashcards import Sides
from app.study.text import counted, printable, slug
from app.study.transfer.post import example_lines, title_of
from app.study.transfer.progress_meter import Progress, tracked

# Anki names its Basic note type in the collection's language, and passes over a name that it
# lacks, so each language has a line.
NOTE_TYPES = Path(__file__).with_name("anki_note_types.txt")
HEADER = """\
#separator:tab
#html:true
#deck:dailygrad
#guid column:1
#tags column:4
"""


def write_deck(
    study: Study, path: Path, since: date | None, until: date | None, progress: Progress
) -> str:
    found = mistake_book.find(study, Filter(since=since, until=until))
    found = [mistake for mistake in found if mistake.state != "dismissed"]
    notes = [_mistake(study, m) for m in tracked(found, len(found), "Writing cards", progress)]
    entries = journal.entries(study, since=since, until=until, oldest_first=True)
    latest = {e.exercise: e for e in entries if e.approach or e.complexity}
    notes += [_method(study, entry) for entry in latest.values()]
    cards = flashcards.find(study, since=since, until=until)
    notes += [_flashcard(study, sides) for sides in reversed(cards) if sides.due]
    types = (f"#notetype:{name}\n" for name in NOTE_TYPES.read_text("utf-8").splitlines())
    with replacing(path) as file:
        file.writelines([HEADER, *types, *notes])
    return counted(len(notes), "card")


def _mistake(study: Study, mistake: Mistake) -> str:
    found = mistake_book.evidence(study, mistake.exercise, mistake.code)
    name = _text(title_of(study, mistake.exercise), "b")
    back = [_text(mistake.title, "b"), _text(found.advice)]
    if missed := found.question:
        front = [_text(missed.prompt)]
        back = [
            _text(missed.expected, "b"),
            _text(missed.working),
            _text(f"You said {missed.typed}."),
        ]
    elif found.source:
        shown = example_lines(found.verdict)
        front = [name, _text("What is wrong with this code?"), _code(found.source), _code(shown)]
        back.append(_code(found.diff if found.fix else ""))
    else:
        front = [name, _text(f"What went wrong on {mistake.day}?")]
    back += [_text(found.entry.note if found.entry else ""), _text(mistake.note, "i")]
    return _note(("mistake", mistake.exercise, mistake.code), front, back)


def _method(study: Study, entry: Entry) -> str:
    front = [_text(title_of(study, entry.exercise), "b"), _text("How is it solved, and how fast?")]
    cost = ": ".join(filter(None, (pretty(entry.complexity), entry.complexity_reason)))
    back = [_text(entry.approach), _text(cost), _text(entry.note, "i")]
    return _note(("journal", entry.exercise), front, back)


def _flashcard(study: Study, sides: Sides) -> str:
    solve = refuted.solve_behind(study, sides)
    front = [_text(sides.about, "b"), _text(sides.question), _code(solve.source if solve else "")]
    front.append(_text(" / ".join(refuted.choices(sides)), "i"))
    return _note(("card", sides.key), front, [_text(sides.answer)], tagged=("card", sides.kind))


def _note(
    about: tuple[str, ...], front: list[str], back: list[str], tagged: tuple[str, ...] = ()
) -> str:
    """The guid depends on what the note is about, never on its wording."""
    guid = "dailygrad-" + sha256("\n".join(about).encode()).hexdigest()[:16]
    tags = " ".join(["dailygrad", *map(slug, tagged or about)])
    return f"{guid}\t{''.join(front)}\t{''.join(back)}\t{tags}\n"


def _text(text: str, emphasis: str = "") -> str:
    inner = f"<{emphasis}>{_escaped(text)}</{emphasis}>" if emphasis else _escaped(text)
    return f"<p>{inner}</p>" if text else ""


def _code(text: str) -> str:
    return f"<pre style='text-align: left'>{_escaped(text)}</pre>" if text else ""


def _escaped(text: str) -> str:
    return "<br>".join(html.escape(printable(text).expandtabs(4)).strip("\n").splitlines())
