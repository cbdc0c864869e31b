"""A day, or a range of days, as a post for a study blog."""

import json
from collections.abc import Iterator
from datetime import date
from functools import cache, lru_cache, partial
from pathlib import Path

from algorithms.complexity.classes import pretty
from algorithms.complexity.measurement import Measurement
from app.study.catalog import finding
from app.study.context import Study
from app.study.files import replacing
from app.study.mistakes.journal import reasons
from app.study.mistakes.mistake_book import FailureRecord
from app.study.notebook import day_notes
from app.study.notebook.table_export import escape_markdown
from app.study.plan.plans import Plan, plan_names
from app.study.plan.position import bookmarked_number, nearby_days
from app.study.text import counted, printable
from app.study.transfer.post_days import DayOfWork, MeasuredEntry, Try, days_of_work
from app.study.transfer.post_runs import Images, experiment_blocks
from app.study.transfer.progress_meter import Progress, tracked
from db.encoding import from_json
from db.queries.activity import days_with_work
from db.states import CardEventKind
from drills.core.errors import Refused
from drills.core.text import fence_for
from drills.core.verdict import Verdict

FIRST_IDEAS = {True: "Brute force.", False: "Not brute force.", None: ""}
TIME_GAPS = {1: "it is slower than that", -1: "no input tried was that slow"}
SPACE_GAPS = {1: "it needs more than that", -1: "no input tried needed that much"}


def write_post(
    study: Study, path: Path, since: date | None, until: date | None, progress: Progress
) -> str:
    asked = since or date.min, until or (date.max if since else study.today)
    notes = day_notes.between(study, *asked)
    days = sorted({*days_with_work(study.db, *asked), *notes})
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
    images = Images(path, days)
    writer = _Writer(study, titles, images, level=1 + (len(days) > 1))
    with replacing(path) as file:
        if len(days) > 1:
            file.write(f"# Study notes, {span}\n\n")
        for work in tracked(days_of_work(study, days), len(days), "Writing days", progress):
            blocks = filter(None, writer.blocks(work, notes.get(work.day, "")))
            file.write("\n" * (work.day != days[0]) + "\n\n".join(map(str.rstrip, blocks)) + "\n")
    holds = f"{counted(len(days), 'day')}, {span}" if len(days) > 1 else f"the notes of {days[0]}"
    return holds + f" (with {counted(images.count, 'plot')} in {images.folder.name})" * bool(
        images.count
    )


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


class _Writer:
    def __init__(self, study: Study, titles: dict[str, str], images: Images, level: int) -> None:
        self._study, self._titles, self._images, self._level = study, titles, images, level
        self._title_of = cache(partial(title_of, study))
        self._reasons = cache(partial(reasons, study))
        self._advice = cache(self._usual_advice)

    def blocks(self, work: DayOfWork, note: str) -> Iterator[str]:
        scopes = dict.fromkeys("/".join(key.split("/")[:2]) for key in work.steps)
        studied = "; ".join(self._titles[scope] for scope in scopes if scope in self._titles)
        yield self._heading(0, ": ".join(filter(None, (_in_words(work.day), studied))))
        yield _summary(work)
        heading = partial(self._heading, 2)
        for title, blocks in {
            "What I learned": [escape_markdown(note)] * bool(note),
            "Code": list(self._code(work)),
            "Experiments": list(experiment_blocks(work.day, work.runs, heading, self._images)),
            "Journal": list(self._journal(work)),
            "Mistakes": list(self._mistakes(work)),
        }.items():
            if blocks:
                yield from (self._heading(1, title), *blocks)

    def _heading(self, depth: int, text: str) -> str:
        return f"{'#' * (self._level + depth)} {escape_markdown(' '.join(text.split()))}"

    def _code(self, work: DayOfWork) -> Iterator[str]:
        tried: dict[str, list[Try]] = {}
        for attempt in work.tries:
            if attempt.status == "pass" or attempt.mistake:
                tried.setdefault(attempt.exercise, []).append(attempt)
        for name, tries in tried.items():
            yield self._heading(2, self._title_of(name))
            passes = [number for number, one in enumerate(tries, 1) if one.status == "pass"]
            if passes:
                when = "at the first try" if passes[0] == 1 else f"at try {passes[0]}"
                yield f"Passed {when}{', with help' * tries[passes[0] - 1].aided}."
            else:
                yield f"Not passing yet, after {counted(len(tries), 'try', 'tries')}."
            yield _fenced(work.solves.get(name, tries[-1]).source, "python")

    def _journal(self, work: DayOfWork) -> Iterator[str]:
        for entry in work.entries:
            yield self._heading(2, self._title_of(entry.exercise))
            why = self._reasons(entry.exercise).get(entry.reason) if entry.reason else None
            yield _labelled(
                ("Approach", entry.approach),
                ("First idea", FIRST_IDEAS[entry.brute_force_first]),
                *_costs(entry),
                ("What went wrong", why.title if why else entry.reason),
            )
            yield escape_markdown(entry.note)

    def _mistakes(self, work: DayOfWork) -> Iterator[str]:
        """Those that came from the journal have been told there."""
        tries, answers = ({row.id: row for row in rows} for rows in (work.tries, work.answers))
        made = [
            event
            for event in work.events
            if event.kind == CardEventKind.MADE and (event.cause in tries or event.cause in answers)
        ]
        for event in {(e.exercise, e.mistake): e for e in made}.values():
            if isinstance(cause := tries.get(event.cause) or answers[event.cause], Try):
                yield self._heading(2, f"{self._title_of(event.exercise)}: {event.text}")
                yield from self._failure(cause, event.mistake, work.solves.get(cause.exercise))
            else:
                yield self._heading(2, f"{event.text} (by hand)")
                yield escape_markdown(cause.prompt)
                yield _labelled(("I said", cause.typed), ("The answer", cause.expected))
                yield _fenced(cause.working, "text")
            yield f"**My note.** {escape_markdown(event.note)}" if event.note else ""

    def _failure(self, attempt: Try, code: str, solve: Try | None) -> Iterator[str]:
        verdict = Verdict.from_json(from_json(attempt.verdict))
        advice = next((one.advice for one in verdict.findings if one.code == code), None)
        yield escape_markdown(self._advice(attempt.exercise, code) if advice is None else advice)
        yield _fenced(example_lines(verdict), "text")
        if solve and solve.stamp > attempt.stamp:
            yield "The fix:"
            yield _fenced(FailureRecord(source=attempt.source, fix=solve.source).diff, "diff")
        else:
            yield from ("The code:", _fenced(attempt.source, "python"))

    def _usual_advice(self, name: str, code: str) -> str:
        exercise = self._study.catalog.find_exercise(name)
        return finding(exercise, code).advice if exercise else ""


def _summary(work: DayOfWork) -> str:
    minutes = round(work.seconds / 60)
    right, asked = sum(answer.right for answer in work.answers), len(work.answers)
    reviews = sum(event.kind == CardEventKind.REVIEW and event.minutes > 0 for event in work.events)
    cleared = sum(event.clears for event in work.events)
    parts = [
        (minutes, f"studied for {counted(minutes, 'minute')}"),
        (len(work.solves), f"solved {counted(len(work.solves), 'exercise')}"),
        (asked, f"got {right} of {counted(asked, 'question')} right by hand"),
        (reviews, f"did {counted(reviews, 'review')}"),
        (cleared, f"cleared {counted(cleared, 'old mistake')}"),
    ]
    *first, last = [words for count, words in parts if count] or [""]
    return last and f"I {', '.join(first)}{' and ' * bool(first)}{last}."


def _costs(entry: MeasuredEntry) -> Iterator[tuple[str, str]]:
    time, space, time_order, space_order = _measured(entry.measured, entry.complexity, entry.space)
    yield "Time", _cost(entry.complexity, entry.complexity_reason, time, time_order, TIME_GAPS)
    yield "Space", entry.space and _cost(entry.space, "", space, space_order, SPACE_GAPS)


@lru_cache(maxsize=1024)
def _measured(stored: str | None, claim: str, space_claim: str) -> tuple[str, str, int, int]:
    found = Measurement.from_json(json.loads(stored)) if stored else Measurement(None)
    time, space = found.formula or found.growth, found.space_formula or found.space
    orders = found.time_order(claim) or 0, found.space_order(space_claim) or 0
    return time or "", space or "", *orders


def _cost(claim: str, reason: str, measured: str, order: int, gaps: dict[int, str]) -> str:
    """A claim that the measurement refutes is told as what the learner thought."""
    if not measured:
        return ": ".join(filter(None, (pretty(claim), reason)))
    if not claim:
        return "; ".join(filter(None, (f"Measured as {pretty(measured)}", reason)))
    said = pretty(claim) + f" ({reason})" * bool(reason)
    if order:
        return f"Measured as {pretty(measured)}. I had said {said}, but {gaps[order]}."
    return f"{said}, and the measurement agrees."


def _in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _labelled(*items: tuple[str, str]) -> str:
    lines = (f"- **{label}:** {escape_markdown(text)}" for label, text in items if text)
    return "\n".join(line.replace("\n", "\n  ") for line in lines)


def _fenced(code: str, language: str) -> str:
    """The fence is longer than any run of backticks inside it."""
    fence = fence_for(code)
    body = printable(code).strip("\n")
    return f"{fence}{language}\n{body}\n{fence}" if body.strip() else ""
