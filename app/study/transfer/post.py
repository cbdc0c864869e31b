"""A day, or a range of days, as a post for a study blog."""

import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from algorithms.complexity.classes import pretty
from app.study.catalog import finding
from app.study.context import Study
from app.study.files import replacing
from app.study.mistakes.journal import reasons
from app.study.mistakes.mistake_book import FailureRecord
from app.study.notebook import runs
from app.study.notebook.table_export import as_markdown, escape_markdown
from app.study.plan.plans import Plan, plan_names
from app.study.plan.position import bookmarked_number, nearby_days
from app.study.review.schedule import standing
from app.study.text import counted, printable
from app.study.transfer.progress_meter import Progress, tracked
from db.models import Answer, Attempt, CardEvent, JournalEntry, Run, StepMark
from db.queries.activity import days_with_work, seconds_by_kind
from db.states import CardEventKind
from db.store import Store
from drills.core.errors import Refused
from drills.core.verdict import Verdict

FIRST_IDEAS = {True: "Brute force.", False: "Not brute force.", None: ""}


def write_post(
    study: Study, path: Path, since: date | None, until: date | None, progress: Progress
) -> str:
    days = days_with_work(
        study.db, since or date.min, until or (date.max if since else study.today)
    )
    if not days:
        where = " on those days" if since or until else " yet"
        raise Refused(f"There is no work to write about{where}.")
    days = days if since or until else days[-1:]
    plans = (Plan(study, name) for name in plan_names(study))
    # A single day's post names days near the bookmark; reading a long plan would dwarf the rest.
    near = (nearby_days(plan, bookmarked_number(study, plan)) for plan in plans)
    studied = (plan.days() for plan in plans) if since or until else near
    titles = {day.scope: day.title for some in studied for day in some}
    span = f"{_in_words(days[0])} to {_in_words(days[-1])}"
    with study.reading() as store, replacing(path) as file:
        if is_range := len(days) > 1:
            file.write(f"# Study notes, {span}\n\n")
        for day in tracked(days, len(days), "Writing days", progress):
            blocks = filter(None, _DayWriter(study, store, day, 1 + is_range).blocks(titles))
            file.write("\n" * (day != days[0]) + "\n\n".join(map(str.rstrip, blocks)) + "\n")
    return f"{counted(len(days), 'day')}, {span}" if is_range else f"the notes of {days[0]}"


def title_of(study: Study, name: str) -> str:
    """An exercise's title, or its name if it is none of ours."""
    exercise = study.catalog.find_exercise(name)
    return exercise.title if exercise else name


def example_lines(verdict: Verdict | None) -> str:
    """The failing call as aligned plain text."""
    if not (case := verdict and verdict.example):
        return ""
    raised = str(case.raised or "")
    rows = [*case.arguments, ("expected", case.expected), ("got", case.got), ("raised", raised)]
    width = max(len(label) for label, _ in rows) + 2
    indent = "\n" + " " * width
    return "\n".join(name.ljust(width) + text.replace("\n", indent) for name, text in rows if text)


class _DayWriter:
    def __init__(self, study: Study, store: Store, day: date, level: int) -> None:
        self._study, self._store, self._day, self._level = study, store, day, level
        self._attempts = store.find(Attempt, day=day, oldest_first=True)
        self._answers = store.find(Answer, day=day, oldest_first=True)
        events = store.find(CardEvent, day=day, oldest_first=True)
        undos = store.find(CardEvent, cause=[event.id for event in events])
        self._events = standing(
            events + [event for event in undos if event.kind == CardEventKind.UNDO]
        )
        self._solves = {a.exercise: a for a in self._attempts if a.status == "pass"}

    def blocks(self, titles: dict[str, str]) -> Iterator[str]:
        marks = self._store.find(StepMark, day=self._day, oldest_first=True)
        scopes = dict.fromkeys("/".join(mark.key.split("/")[:2]) for mark in marks)
        studied = "; ".join(titles[scope] for scope in scopes if scope in titles)
        yield self._heading(0, ": ".join(filter(None, (_in_words(self._day), studied))))
        yield self._summary()
        recorded = self._store.find(Run, day=self._day, oldest_first=True)
        for title, blocks in {
            "Code": list(self._code()),
            "Experiments": [
                as_markdown(runs.from_row(self._study, row), self._level + 2) for row in recorded
            ],
            "Journal": list(self._journal()),
            "Mistakes": list(self._mistakes()),
        }.items():
            if blocks:
                yield from (self._heading(1, title), *blocks)

    def _heading(self, depth: int, text: str) -> str:
        return f"{'#' * (self._level + depth)} {escape_markdown(' '.join(text.split()))}"

    def _summary(self) -> str:
        minutes = round(sum(seconds_by_kind(self._study.db, self._day).values()) / 60)
        right, asked = sum(answer.right for answer in self._answers), len(self._answers)
        reviews = sum(
            event.kind == CardEventKind.REVIEW and event.minutes > 0 for event in self._events
        )
        cleared = sum(event.clears for event in self._events)
        parts = [
            (minutes, f"studied for {counted(minutes, 'minute')}"),
            (len(self._solves), f"solved {counted(len(self._solves), 'exercise')}"),
            (asked, f"got {right} of {counted(asked, 'question')} right by hand"),
            (reviews, f"did {counted(reviews, 'review')}"),
            (cleared, f"cleared {counted(cleared, 'old mistake')}"),
        ]
        *first, last = [words for count, words in parts if count] or [""]
        return last and f"I {', '.join(first)}{' and ' * bool(first)}{last}."

    def _code(self) -> Iterator[str]:
        tried: dict[str, list[Attempt]] = {}
        for attempt in self._attempts:
            if attempt.status == "pass" or attempt.mistake:
                tried.setdefault(attempt.exercise, []).append(attempt)
        for name, tries in tried.items():
            yield self._heading(2, title_of(self._study, name))
            passes = [number for number, one in enumerate(tries, 1) if one.status == "pass"]
            if passes:
                when = "at the first try" if passes[0] == 1 else f"at try {passes[0]}"
                yield f"Passed {when}{', with help' * tries[passes[0] - 1].aided}."
            else:
                yield f"Not passing yet, after {counted(len(tries), 'try', 'tries')}."
            yield _fenced(self._solves.get(name, tries[-1]).source, "python")

    def _journal(self) -> Iterator[str]:
        for entry in self._store.find(JournalEntry, day=self._day, oldest_first=True):
            yield self._heading(2, title_of(self._study, entry.exercise))
            why = reasons(self._study, entry.exercise).get(entry.reason) if entry.reason else None
            cost = (pretty(entry.complexity), entry.complexity_reason)
            yield _labelled(
                ("Approach", entry.approach),
                ("First idea", FIRST_IDEAS[entry.brute_force_first]),
                ("Time", ": ".join(filter(None, cost))),
                ("What went wrong", why.title if why else entry.reason),
            )
            yield escape_markdown(entry.note)

    def _mistakes(self) -> Iterator[str]:
        """Those that came from the journal have been told there."""
        causes = {row.id: row for row in (*self._attempts, *self._answers)}
        made = [e for e in self._events if e.kind == CardEventKind.MADE and e.cause in causes]
        for event in {(e.exercise, e.mistake): e for e in made}.values():
            if isinstance(cause := causes[event.cause], Attempt):
                yield self._heading(2, f"{title_of(self._study, event.exercise)}: {event.text}")
                yield from self._failure(cause, event.mistake)
            elif isinstance(cause, Answer):
                yield self._heading(2, f"{event.text} (by hand)")
                yield escape_markdown(cause.prompt)
                yield _labelled(("I said", cause.typed), ("The answer", cause.expected))
                yield _fenced(cause.working, "text")
            card = self._store.card(event.exercise, event.mistake)
            yield f"**My note.** {escape_markdown(card.note)}" if card and card.note else ""

    def _failure(self, attempt: Attempt, code: str) -> Iterator[str]:
        verdict = Verdict.from_json(attempt.verdict)
        exercise = self._study.catalog.find_exercise(attempt.exercise)
        described = [*verdict.findings, *([finding(exercise, code)] if exercise else [])]
        yield escape_markdown(next((one.advice for one in described if one.code == code), ""))
        yield _fenced(example_lines(verdict), "text")
        solve = self._solves.get(attempt.exercise)
        if solve and solve.stamp > attempt.stamp:
            yield "The fix:"
            yield _fenced(FailureRecord(source=attempt.source, fix=solve.source).diff, "diff")
        else:
            yield from ("The code:", _fenced(attempt.source, "python"))


def _in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _labelled(*items: tuple[str, str]) -> str:
    lines = (f"- **{label}:** {escape_markdown(text)}" for label, text in items if text)
    return "\n".join(line.replace("\n", "\n  ") for line in lines)


def _fenced(code: str, language: str) -> str:
    """The fence is longer than any run of backticks inside it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    body = printable(code).strip("\n")
    return f"{fence}{language}\n{body}\n{fence}" if body.strip() else ""
