"""A verdict: the misconception, its explanation and the small input that shows it."""

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from app.views.text import BAD, CAUTION, GOOD, MUTED, labelled, plain
from drills.core.verdict import AGREES, Example, Verdict
lazy from app.study.practice.attempts import RecordedAttempt

WORDS = {"pass": "Passed", "fail": "Not yet", "error": "Could not run", "timeout": "Timed out"}
# More, such as a model's weights, would push what went wrong off a small screen.
MOST_LEADING_ARGUMENTS = 4


def headline(verdict: Verdict, milliseconds: int | None = None) -> str:
    parts = [f"{'✓' if verdict.passed else '✗'} {WORDS[verdict.status]}"]
    if verdict.groups:
        parts.append(f"{verdict.groups_passed} of {verdict.groups} groups")
    if milliseconds is not None:
        parts.append(f"{milliseconds:,} ms")
    return " · ".join(parts)


def report(verdict: Verdict) -> Group:
    parts: list[RenderableType] = []
    if verdict.findings:
        lead = verdict.findings[0]
        parts += [plain(lead.title, f"bold {BAD}"), plain(lead.advice)]
    elif verdict.summary:
        parts.append(plain(verdict.summary, "" if verdict.passed else f"bold {BAD}"))
    if verdict.example:
        parts.append(Padding(example(verdict.example), (0, 0, 0, 2)))
    if others := "; ".join(found.title for found in verdict.findings[1:]):
        parts.append(plain(f"Also seen: {others}.", MUTED))
    return Group(*parts, *(plain(note, CAUTION) for note in verdict.notes))


def example(case: Example) -> RenderableType:
    got = plain(case.got)
    for start, end in case.marks:
        got.stylize(f"bold underline {BAD}", start, end)
    raised = case.raised
    results = [("at", plain(case.place)), ("expected", plain(case.expected, GOOD)), ("got", got)]
    rest: list[tuple[str, Text | str]] = [
        ("raised", plain(str(raised or ""), BAD)),
        (f"line {raised.line}", raised.code or " ") if raised and raised.line else ("", ""),
        ("case", "" if case.expected else case.label),
        ("printed", case.printed.rstrip("\n")),
    ]
    if not case.side_by_side:
        if len(case.arguments) > MOST_LEADING_ARGUMENTS:
            return labelled(*results, *rest, *case.arguments)
        return labelled(*case.arguments, *results, *rest)
    if "\n" in case.expected + case.got:
        rows = [*((name, plain(text)) for name, text in case.arguments), *results]
        blocks: list[RenderableType] = [
            Text("\n").join([plain(name, MUTED), text]) for name, text in rows if text
        ]
    else:
        blocks = [labelled(*case.arguments), labelled(*results)]
    return Group(Columns(blocks, padding=(0, 2)), labelled(*rest))


def consequences(recorded: RecordedAttempt) -> list[Text]:
    """What an attempt changed in the mistake book."""
    lines = [plain(f"Cleared from your mistakes: {title}.", GOOD) for title in recorded.cleared]
    if recorded.rerun_in_vain:
        lines.append(
            plain("This code passed before. Solve it afresh to clear its mistakes.", MUTED)
        )
    if recorded.filed:
        again = f" ({recorded.times} times now)" if recorded.times > 1 else ""
        lines.append(plain(f"Filed in your mistakes{again}. It comes back tomorrow.", MUTED))
    return lines


def trial_headline(verdict: Verdict) -> str:
    """The headline for a run on the learner's own input."""
    if verdict.passed and verdict.summary != AGREES:
        return "✓ Right, though not the same as the reference"
    words = {"pass": "✓ Same as the reference", "fail": "✗ Differs from the reference"}
    return words.get(verdict.status) or headline(verdict)
