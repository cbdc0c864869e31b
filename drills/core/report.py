"""Writing a trial out for the learner."""

from drills.core.observation import Difference, Steps
from drills.core.trial import Trial
from drills.core.verdict import HANGS, Example, Status

UNWRITTEN = "The function is not written yet: it still raises NotImplementedError."
MOST_SHOWN = 2000
# A result no longer than this is shown whole, with its wrong part marked.
WHOLE = 200


def status(trial: Trial) -> Status:
    return "timeout" if trial.hung else "pass" if trial.passed else "fail"


def summary(trial: Trial) -> str:
    if trial.hung:
        return HANGS
    if trial.error == "NotImplementedError":
        return UNWRITTEN
    if trial.error:
        return f"Your code raised {trial.error} on this input."
    if trial.got is None:
        return "Your function returned None. Is a return statement missing?"
    return in_words(trial.difference)


def in_words(difference: Difference | None) -> str:
    if difference is None or not (difference.place or difference.why):
        return "The result is wrong on this input."
    if not difference.place:
        return f"The result {difference.why}."
    if difference.why:
        return f"At {difference.place}, the result {difference.why}."
    return f"The result is wrong at {difference.place}."


def example(trial: Trial) -> Example:
    target, show = trial.target, trial.target.contract.show_result
    difference = None if trial.error else trial.difference
    expected, got = show(target.expected), "" if trial.error else show(trial.got)
    place = difference.place if difference else ""
    if difference and (isinstance(target.expected, Steps) or len(expected) > WHOLE):
        expected, got = show(difference.expected), show(difference.got)
    else:
        place = ""
    expected, got = _cut(expected), _cut(got)
    return Example(
        label=target.label,
        arguments=tuple((name, _cut(text)) for name, text in target.contract.show(trial.arguments)),
        expected=expected,
        got=got,
        marks=_marks(got, expected) if difference else (),
        replay=target.text,
        raised=trial.outcome.raised,
        printed=trial.outcome.printed,
        place=place,
    )


def _cut(text: str) -> str:
    return text if len(text) <= MOST_SHOWN else f"{text[:MOST_SHOWN]}…"


def _marks(got: str, expected: str) -> tuple[tuple[int, int], ...]:
    """The stretch between what the two share at each end, widened to whole words."""
    shortest = min(len(got), len(expected))
    start = next((i for i in range(shortest) if got[i] != expected[i]), shortest)
    shared = next((i for i in range(shortest - start) if got[~i] != expected[~i]), shortest - start)
    end = len(got) - shared
    while start and got[start - 1].isalnum():
        start -= 1
    while end < len(got) and got[end].isalnum():
        end += 1
    return ((start, end),) if start < end else ()
