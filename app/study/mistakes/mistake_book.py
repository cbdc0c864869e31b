"""The mistake book: finding past mistakes, and what each one looked like."""

import difflib
from dataclasses import dataclass
from datetime import date
from typing import Any

from app.study.catalog import finding, vocabulary
from app.study.context import Study
from app.study.mistakes import journal
from app.study.mistakes.journal import Entry
from app.study.mistakes.patterns import codes_in_use
from app.study.mistakes.problem_names import Names
from app.study.practice import hints
from app.study.practice.attempts import file_mistake
from app.study.review import clearing, schedule
from app.study.review.due_reviews import UNNAMED
from app.study.text import slug, tidy, unknown
from db.models import Answer, Attempt, Card, CardEvent, JournalEntry
from db.queries.journal import problems_logged
from db.states import CardEventKind, CardState, Origin
from db.store import Store
from drills.core.errors import Refused
from drills.core.exercise import Exercise
from drills.core.verdict import Finding, Verdict

STATES = tuple(CardState)
# As a state to filter by, it means journal entries and no mistakes.
JOURNAL = "journal"


@dataclass(frozen=True)
class Mistake:
    exercise: str
    code: str
    title: str
    count: int
    state: str
    # When it was last made, and when it comes back if it is open.
    day: date
    due: date
    note: str


@dataclass(frozen=True)
class Filter:
    query: str = ""
    exercise: str = ""
    topic: str = ""
    reason: str = ""
    state: str = ""
    since: date | None = None
    until: date | None = None


@dataclass(frozen=True)
class MissedQuestion:
    prompt: str
    typed: str
    expected: str
    working: str


@dataclass(frozen=True)
class FailureRecord:
    """What is known of a mistake: failing code, a missed question or a journal entry."""

    advice: str = ""
    attempt: str = ""
    source: str = ""
    verdict: Verdict | None = None
    # The first passing code that came after it.
    fix: str = ""
    # The fix is left out, since reading it would be aid.
    is_fix_hidden: bool = False
    question: MissedQuestion | None = None
    entry: Entry | None = None

    @property
    def diff(self) -> str:
        before, after = self.source.splitlines(), self.fix.splitlines()
        lines = list(difflib.unified_diff(before, after, n=2, lineterm=""))[3:]
        return "\n".join("…" if line.startswith("@@") else line for line in lines)


def find(study: Study, wanted: Filter, limit: int | None = None, offset: int = 0) -> list[Mistake]:
    """The most recently made come first."""
    filters = _filters(study, wanted)
    filters.update(mistake=slug(wanted.reason) or None, state=wanted.state or None)
    with study.reading() as store:
        cards = store.find(
            Card,
            having="mistake",
            limit=limit,
            offset=offset,
            **filters,
        )
    return list(map(_from_card, cards))


def elsewhere(study: Study, mistake: Mistake) -> list[Mistake]:
    """The same misconception in other exercises, the latest first."""
    with study.reading() as store:
        cards = store.find(Card, mistake=mistake.code) if mistake.code != UNNAMED else []
    others = (card for card in cards if card.exercise != mistake.exercise)
    return [_from_card(card) for card in others if card.state != CardState.DISMISSED]


def find_entries(
    study: Study, wanted: Filter, limit: int | None = None, offset: int = 0
) -> list[Entry]:
    reason = slug(wanted.reason) or None
    return journal.entries(
        study, reason=reason, limit=limit, offset=offset, **_filters(study, wanted)
    )


def find_both(study: Study, wanted: Filter, limit: int) -> list[Mistake | Entry]:
    """Mistakes and journal entries together, the latest day first."""
    found: list[Mistake | Entry] = [*find(study, wanted, limit)]
    if wanted.state in ("", JOURNAL):
        found += find_entries(study, wanted, limit)
    return sorted(found, key=lambda row: row.day or date.min, reverse=True)[:limit]


def evidence(study: Study, exercise: str, code: str) -> FailureRecord:
    """Return what showed this mistake the last time it was made."""
    known = study.catalog.find_exercise(exercise)
    shared = vocabulary("problem") | vocabulary("drill")
    described = finding(known, code) if known else shared.get(code)
    advice = described.advice if described else ""
    with study.reading() as store:
        card = store.card(exercise, code)
        cause = card.cause if card else ""
        if attempt := store.first(Attempt, id=cause):
            return _from_attempt(store, attempt, code, advice)
        if row := store.first(Answer, id=cause):
            missed = MissedQuestion(row.prompt, row.typed, row.expected, row.working)
            return FailureRecord(_slip_advice(study, row), question=missed)
        entry = store.first(JournalEntry, key=cause)
    return FailureRecord(advice, entry=journal.from_row(entry) if entry else None)


def evidence_for_entry(study: Study, entry: Entry) -> FailureRecord:
    """Return the failure that led up to the entry's solve, or just the solve if there was none."""
    with study.reading() as store:
        solve = store.first(Attempt, id=entry.attempt)
        if solve is None:
            return FailureRecord(entry=entry)
        filters: dict[str, Any] = {"exercise": entry.exercise, "until": solve.day, "limit": 50}
        before = [a for a in store.find(Attempt, **filters) if a.stamp < solve.stamp]
    this_solve = []
    for attempt in before:
        if attempt.status == "pass" and attempt.day < solve.day:
            break
        this_solve += [attempt] if attempt.mistake else []
    failed = next((a for a in this_solve if a.mistake == entry.reason), None)
    failed = failed or next(iter(this_solve), None)
    if failed is None:
        return FailureRecord(fix=solve.source, entry=entry)
    verdict = Verdict.from_json(failed.verdict)
    return FailureRecord("", failed.id, failed.source, verdict, solve.source, entry=entry)


def would_aid(study: Study, exercise: str, found: FailureRecord) -> bool:
    """Whether reading its fix would give away a solve that could count today."""
    if not found.fix:
        return False
    with study.reading() as store:
        cards = store.find(Card, exercise=exercise, state=CardState.OPEN)
        is_due = any(not card.mistake and card.due <= store.today for card in cards)
        can_clear = any(card.mistake and not clearing.is_fresh(store, card) for card in cards)
        return (is_due or can_clear) and not clearing.was_aided(store, exercise)


def read_fix(study: Study, exercise: str, found: FailureRecord) -> None:
    """Call this whenever the fix is shown."""
    if would_aid(study, exercise, found):
        hints.record_aid(study, exercise, hints.SAW_OWN_FIX)


def annotate(study: Study, mistake: Mistake, note: str) -> None:
    _log(study, mistake, CardEventKind.NOTE, tidy(note, CardEventKind.NOTE))


def set_dismissed(study: Study, mistake: Mistake, dismissed: bool) -> None:
    _log(study, mistake, CardEventKind.DISMISS if dismissed else CardEventKind.REOPEN)


def diagnoses(exercise: Exercise) -> list[Finding]:
    """What the learner may call a mistake instead, this exercise's likeliest first."""
    codes = [wrong.mistake for wrong in exercise.known_wrong] + list(vocabulary(exercise.kind))
    return [finding(exercise, code) for code in dict.fromkeys(codes)]


def rediagnose(study: Study, attempt: str, instead: Finding) -> None:
    """File an attempt under the learner's own diagnosis. The grader's stays in the log."""
    with study.writing() as store:
        made = store.first(CardEvent, cause=attempt, kind=CardEventKind.MADE)
        if made is None:
            raise Refused("That attempt filed no mistake, so there is no diagnosis to change.")
        schedule.undo(store, made)
        file_mistake(store, made.exercise, instead, Origin.LEARNER, attempt)


def topics(study: Study) -> dict[str, list[str]]:
    """Return the exercises and kinds of question under each topic."""
    pairs = [(topic, e.id) for e in study.catalog.exercises() for topic in e.topics]
    pairs += [(kind.topic, kind.id) for kind in study.catalog.questions().values()]
    with study.reading() as store:
        pairs += {(row.topic, row.exercise) for row in store.find(JournalEntry, having="topic")}
    found: dict[str, list[str]] = {}
    for topic, name in sorted(set(pairs)):
        found.setdefault(slug(topic), []).append(name)
    return found


def _from_card(c: Card) -> Mistake:
    return Mistake(c.exercise, c.mistake, c.title, c.count, c.state, c.day, c.due, c.note)


def _filters(study: Study, wanted: Filter) -> dict[str, Any]:
    if wanted.since and wanted.until and wanted.since > wanted.until:
        raise Refused(f"The first day, {wanted.since}, comes after the last, {wanted.until}.")
    names = _spellings(study, wanted.exercise) if wanted.exercise else None
    if wanted.topic:
        by_topic = topics(study)
        if slug(wanted.topic) not in by_topic:
            raise unknown("topic", wanted.topic, by_topic)
        in_topic = set(by_topic[slug(wanted.topic)])
        names = in_topic & names if names else in_topic
    if wanted.reason and slug(wanted.reason) not in (
        codes := codes_in_use(study) + list(vocabulary("drill"))
    ):
        raise unknown(
            "reason among your mistakes", wanted.reason, codes, "Leave it out to see them all."
        )
    query = tidy(wanted.query, "search")
    return {"search": query, "exercise": names, "since": wanted.since, "until": wanted.until}


def _spellings(study: Study, typed: str) -> set[str]:
    names = Names(study)
    logged = (name for name in problems_logged(study.db) if names.is_same(typed, name))
    return {typed, slug(typed), names.usual(typed), *logged}


def _from_attempt(store: Store, attempt: Attempt, code: str, advice: str) -> FailureRecord:
    verdict = Verdict.from_json(attempt.verdict)
    advice = next((found.advice for found in verdict.findings if found.code == code), advice)
    fix = store.first(
        Attempt, exercise=attempt.exercise, status="pass", after=attempt.stamp, oldest_first=True
    )
    return FailureRecord(advice, attempt.id, attempt.source, verdict, fix.source if fix else "")


def _slip_advice(study: Study, answer: Answer) -> str:
    kind = study.catalog.questions().get(answer.question)
    slip = kind.ask(answer.seed).mark(answer.typed).finding if kind else None
    return slip.advice if slip and slip.code == answer.mistake else ""


def _log(study: Study, mistake: Mistake, kind: CardEventKind, text: str = "") -> None:
    with study.writing() as store:
        event = CardEvent(exercise=mistake.exercise, mistake=mistake.code, kind=kind, text=text)
        schedule.log(store, event)
