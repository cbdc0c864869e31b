"""The journal: for each solve, the approach, the complexity and what went wrong."""

import difflib
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from datetime import date
from typing import Any

from algorithms.complexity import classes
from algorithms.complexity.measurement import Measurement, describe
from app.study.catalog import finding, vocabulary
from app.study.context import Study
from app.study.mistakes.problem_names import Names
from app.study.plan import steps
from app.study.plan.days import Step
from app.study.plan.position import DONE
from app.study.plan.step_kinds import StepKind
from app.study.practice.attempts import file_mistake
from app.study.practice.grading import LARGEST_SOLUTION
from app.study.practice.same_code import is_same_code
from app.study.review import refuted, schedule
from app.study.review.due_reviews import TOO_SLOW
from app.study.text import printable, slug, tidy, unknown
from db.edits import merge_edit
from db.encoding import searchable
from db.models import Attempt, CardEvent, JournalEntry, Measured
from db.queries.journal import problems_logged
from db.states import CardEventKind, StepState
from db.store import Store
from drills.core.errors import Refused
from drills.core.exercise import Exercise
from drills.core.verdict import Finding

LOOK_BACK = 100
DIFFICULTIES = ("easy", "medium", "hard")
PROSE = ("approach", "complexity_reason", "note")


@dataclass(frozen=True)
class Entry:
    exercise: str
    approach: str = ""
    brute_force_first: bool | None = None
    complexity: str = ""
    complexity_reason: str = ""
    space: str = ""
    reason: str = ""
    note: str = ""
    # The passing attempt that it describes.
    attempt: str = ""
    # Both are empty until it is saved.
    day: date | None = None
    key: str = ""
    # Of a problem solved elsewhere.
    code: str = ""
    difficulty: str = ""
    topic: str = ""


def reasons(study: Study, exercise: str = "") -> dict[str, Finding]:
    """The failure reasons on offer: the shared ones, and this exercise's own."""
    known = study.catalog.find_exercise(exercise)
    own = {w.mistake: finding(known, w.mistake) for w in known.known_wrong} if known else {}
    if known and known.kind == "drill":  # a drill's speed is never measured
        offered = own | vocabulary("drill") | vocabulary("problem")
        return {code: found for code, found in offered.items() if code != TOO_SLOW}
    return own | vocabulary("problem")


def likeliest_reasons(study: Study, entry: Entry) -> dict[str, Finding]:
    """`reasons`, with the exercise's own first, and then those most usual in its pattern."""
    known = study.catalog.find_exercise(entry.exercise)
    topic = slug(known.topics[0] if known and known.topics else entry.topic)
    usual = Counter[str]()
    for other in study.catalog.exercises() if topic else ():
        if topic in map(slug, other.topics):
            with suppress(Refused):  # another exercise's broken file must not stop this entry
                usual.update({wrong.mistake for wrong in other.known_wrong})
    own = {wrong.mistake for wrong in known.known_wrong} if known else set()
    offered = reasons(study, entry.exercise).items()
    return dict(sorted(offered, key=lambda pair: (pair[0] not in own, -usual[pair[0]])))


def checked(study: Study, entry: Entry) -> Entry:
    """Return the entry as it will be stored, or refuse it, naming the field."""
    name = tidy(entry.exercise, "problem's name")
    if not name:
        raise Refused("Name the problem.")
    time, space_beside = classes.split_space(tidy(entry.complexity, "complexity"))
    claim, why = _claim_and_reason(time)
    space, why_space = _claim_and_reason(tidy(entry.space, "space") or space_beside)
    reason = slug(entry.reason)
    if reason and reason not in (offered := reasons(study, name)):
        raise unknown("failure reason", entry.reason, offered)
    if (difficulty := entry.difficulty.strip().lower()) not in ("", *DIFFICULTIES):
        raise unknown("difficulty", entry.difficulty, DIFFICULTIES)
    if len(entry.code) > LARGEST_SOLUTION:
        raise Refused(f"The code is longer than the limit of {LARGEST_SOLUTION:,} characters.")
    given_why = tidy(entry.complexity_reason, "complexity's reason")
    return replace(
        entry,
        exercise=name,
        approach=tidy(entry.approach, "approach"),
        complexity=claim,
        complexity_reason="; ".join(filter(None, (why, given_why, why_space))),
        space=space,
        reason=reason,
        note=tidy(entry.note, "note"),
        code=printable(entry.code) if entry.code.strip() else "",
        difficulty=difficulty,
        topic=tidy(entry.topic, "topic"),
    )


def _claim_and_reason(text: str) -> tuple[str, str]:
    claim, why = classes.split_claim(text)
    return claim and classes.parse_claim(claim), why


def salvaged(study: Study, entry: Entry) -> Entry:
    """Make a half-written entry fit to save, without dropping anything that was typed."""
    entry = replace(entry, exercise=entry.exercise.strip() or "Unnamed problem")
    try:
        checked(study, Entry(entry.exercise, complexity=entry.complexity))
    except Refused:
        why = f"{entry.complexity} {entry.complexity_reason}"
        entry = replace(entry, complexity="", complexity_reason=why)
    try:
        checked(study, Entry(entry.exercise, space=entry.space))
    except Refused:
        why = "; ".join(filter(None, (entry.complexity_reason.strip(), f"space: {entry.space}")))
        entry = replace(entry, space="", complexity_reason=why)
    return entry


def save(
    study: Study, entry: Entry, step: Step | None = None, opened: Entry | None = None
) -> Entry:
    """Append a new entry, or a new version of one that has a key.

    `opened` is what the edit started from, so that another window's changes since then stay.
    """
    name = _usual_name(study, entry)
    entry = checked(study, replace(entry, exercise=name))
    with study.writing() as store:
        old = store.first(JournalEntry, key=entry.key) if entry.key else None
        if old and opened:
            entry = merge_edit(opened, entry, from_row(old), prose=PROSE)
        row = store.revise(old, **columns(entry)) if old else store.add(as_row(entry, store.today))
        if not old or (old.exercise, old.reason) != (row.exercise, row.reason):
            withdraw_mistake(store, row.key)
            if row.reason and not _judge_counted(store, row):
                reason = reasons(study, row.exercise)[row.reason]
                file_mistake(store, row.exercise, reason, "journal", row.key)
        refuted.file_claims(store, row.attempt)
    if (step or not old) and (step := step or _external_step(study, entry.exercise)):
        steps.mark(study, step, StepState.DONE)
    return from_row(row)


def delete(study: Study, entry: Entry) -> None:
    with study.writing() as store:
        for row in store.find(JournalEntry, key=entry.key):
            retract(store, row)


def retract(store: Store, row: JournalEntry) -> None:
    store.revise(row, deleted=True)
    withdraw_mistake(store, row.key)


def entries(study: Study, **filters: Any) -> list[Entry]:
    """Newest first. The filters are those of `Store.find`."""
    with study.reading() as store:
        return [from_row(row) for row in store.find(JournalEntry, **filters)]


def prefilled(study: Study, exercise: Exercise) -> Entry:
    """Start an entry with the last one's method, and what the judge saw in this solve."""
    with study.reading() as store:
        last = store.first(JournalEntry, exercise=exercise.id)
        since = last.created if last else None
        tries = store.find(Attempt, exercise=exercise.id, after=since, limit=LOOK_BACK)[::-1]
        solved = [a.stamp for a in tries if a.status == "pass" and a.day < tries[-1].day]
        tries = [attempt for attempt in tries if attempt.stamp > max(solved, default=0)]
        passes = [attempt.id for attempt in tries if attempt.status == "pass"]
        # Only earlier passes: the latest one's measurement waits for the learner's claim.
        measured = store.find(Measured, attempt=passes[:-1], having="growth")
        made = store.find(CardEvent, exercise=exercise.id, cause=[a.id for a in tries if a.mistake])
    orders = (Measurement.from_json(m.measurement).time_order(exercise.best) for m in measured)
    slower = 1 in orders
    # The learner may have changed a diagnosis; the newest event about an attempt stands.
    named = {event.cause: event.mistake for event in reversed(made)}
    offered = reasons(study, exercise.id)
    codes = [named[attempt.id] for attempt in tries if named.get(attempt.id) in offered]
    return replace(
        _method(study, from_row(last)) if last else Entry(exercise.id),
        brute_force_first=True if slower else None,
        reason=codes[-1] if codes else TOO_SLOW if slower else "",
        attempt=passes[-1] if passes else "",
    )


def _method(study: Study, last: Entry) -> Entry:
    """What a new solve will most likely share with the last. A refuted claim is not carried on."""
    with study.reading() as store:
        row = store.first(Measured, attempt=last.attempt)
    measured = Measurement.from_json(row.measurement) if row else Measurement(None)
    entry = Entry(last.exercise, last.approach)
    if (measured.time_order(last.complexity) or 0) <= 0:
        entry = replace(entry, complexity=last.complexity, complexity_reason=last.complexity_reason)
    return (
        entry if (measured.space_order(last.space) or 0) > 0 else replace(entry, space=last.space)
    )


def for_latest_solve(study: Study, exercise: Exercise) -> Entry:
    """The last entry, unless other code has passed since, which starts a new one."""
    with study.reading() as store:
        last = store.first(JournalEntry, exercise=exercise.id)
        solve = store.first(Attempt, exercise=exercise.id, status="pass")
        described = last and store.first(Attempt, id=last.attempt)
    if last and last.day == study.today and not (solve and described):
        return replace(from_row(last), attempt=solve_today(study, exercise.id))
    is_described = solve and described and is_same_code(solve.source, described.source)
    if last and solve and is_described and solve.day <= last.day:
        return from_row(last)
    return prefilled(study, exercise)


def for_external_step(study: Study, step: Step) -> Entry:
    """Today's entry for the step's problem, or else a new one."""
    names, today = Names(study), entries(study, day=study.today)
    return next((e for e in today if names.is_same(e.exercise, step.id)), Entry(step.id))


def solve_today(study: Study, name: str) -> str:
    """Return the id of today's latest passing attempt at the exercise, if there is one."""
    with study.reading() as store:
        solve = store.first(Attempt, exercise=slug(name), status="pass", day=store.today)
    return solve.id if solve else ""


def likely_typo(study: Study, name: str) -> str:
    """Return the exercise whose id is nearly `name`, if `name` itself is none of ours."""
    if Names(study).find(name):
        return ""
    near = difflib.get_close_matches(slug(name), study.catalog.exercise_folders, n=1, cutoff=0.8)
    return near[0] if near and near[0] != slug(name) else ""


def against_measurement(study: Study, entry: Entry) -> str:
    """Set the entry's claim beside the growth measured for its solve, if there was any."""
    with study.reading() as store:
        row = store.first(Measured, attempt=entry.attempt)
    exercise = study.catalog.find_exercise(entry.exercise)
    if not row:
        return ""
    best, best_space = (exercise.best, exercise.best_space) if exercise else (None, None)
    measured = Measurement.from_json(row.measurement)
    return describe(measured, entry.complexity, best, entry.space, best_space)


def columns(entry: Entry) -> dict[str, Any]:
    stored = {k: v for k, v in asdict(entry).items() if k not in ("day", "key")}
    texts = (entry.approach, entry.complexity, entry.complexity_reason, entry.reason, entry.note)
    return stored | {"search": searchable(entry.exercise, *texts, *filter(None, [entry.topic]))}


def as_row(entry: Entry, today: date) -> JournalEntry:
    return JournalEntry(**columns(entry), day=entry.day or today)


def from_row(row: JournalEntry) -> Entry:
    return Entry(**{field.name: getattr(row, field.name) for field in fields(Entry)})


def _usual_name(study: Study, entry: Entry) -> str:
    name = tidy(entry.exercise, "problem's name")
    with study.reading() as store:
        is_kept = entry.key and store.count(JournalEntry, key=entry.key, exercise=name)
    if is_kept or not name or name in study.catalog.exercise_folders:
        return name
    usual = Names(study, problems_logged(study.db, but=entry.key)).usual(name)
    return slug(name) if {usual, slug(name)} <= study.catalog.exercise_folders.keys() else usual


def _external_step(study: Study, name: str) -> Step | None:
    """The nearest step that is not done and names this problem, however it spells it."""
    external = [step for step in steps.nearby_steps(study) if step.kind is StepKind.EXTERNAL]
    if not external:
        return None
    names = Names(study)
    for step in external:
        is_named = slug(step.id) == slug(name) or names.is_same(step.id, name)
        is_linked = step.url and names.is_same(step.url, name)
        if (is_named or is_linked) and steps.state_of(study, step) not in DONE:
            return step
    return None


def _judge_counted(store: Store, row: JournalEntry) -> bool:
    """True when the judge filed this mistake itself, today or since the previous entry."""
    card = store.card(row.exercise, row.reason)
    if card is None or card.origin == "journal":
        return False
    earlier = [
        e for e in store.find(JournalEntry, exercise=row.exercise, limit=2) if e.key != row.key
    ]
    return card.day == store.today or not earlier or earlier[0].created < card.stamp


def withdraw_mistake(store: Store, key: str) -> None:
    for made in store.find(CardEvent, cause=key, kind=CardEventKind.MADE):
        if not store.count(CardEvent, cause=made.id):
            schedule.undo(store, made)
