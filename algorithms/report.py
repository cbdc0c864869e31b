"""What a problem's report adds to the kernel's."""

from dataclasses import replace

from algorithms.specs.answers import misfit, unmatched
from algorithms.specs.flaws import Flawed
from algorithms.trial import ProblemTrial
from drills.core import report
from drills.core.verdict import Example

LONGEST_IN_A_NOTE = 120


def summary(trial: ProblemTrial) -> str:
    changed = trial.cases.changes
    if trial.raised or not trial.difference:
        return report.summary(trial)
    if changed:
        words = report.in_words(trial.difference).replace("result[", f"{changed}[")
        return words.replace("The result", f"After the call, {changed}").replace("the result", "it")
    is_plain = not (trial.got is None or trial.cases.returns or isinstance(trial.got, Flawed))
    if is_plain and (names := misfit(trial.got, trial.expected)):
        return f"Your function returned {names[0]}, where {names[1]} was expected."
    return report.summary(trial)


def example(trial: ProblemTrial) -> Example:
    """In a list that is shown whole, each wrong item is marked by itself."""
    shown, got, expected = report.example(trial), trial.got, trial.expected
    shown = replace(shown, side_by_side=any("\n" in text for _, text in shown.arguments))
    if trial.cases.changes:
        shown = replace(shown, place=shown.place.replace("result[", f"{trial.cases.changes}["))
    if trial.cases.right_if and trial.failed:
        return replace(shown, expected=f"{shown.expected}  (one right answer)", marks=())
    if trial.passed or not (isinstance(got, list) and isinstance(expected, list)):
        return shown
    if shown.got != repr(got):
        return replace(shown, marks=()) if "\n" in shown.got and trial.cases.returns else shown
    if trial.cases.any_order:
        wrong = set(unmatched(got, expected, trial.cases.any_inner_order))
    else:
        pairs = ((got[i : i + 1], expected[i : i + 1]) for i in range(len(got)))
        wrong = {i for i, pair in enumerate(pairs) if trial.cases.mismatch(*pair)}
    marks, offset = [], 1
    for place, cell in enumerate(map(repr, got)):
        marks += [(offset, offset + len(cell))] * (place in wrong)
        offset += len(cell) + 2
    return replace(shown, marks=tuple(marks))


def beyond_leetcode(trial: ProblemTrial, broken_limit: str | None) -> str:
    given = ", ".join(f"{name} = {text}" for name, text in trial.cases.show(trial.arguments))
    given = _cut(trial.target.text if "\n" in given else given)
    did = f"raises {trial.error}" if trial.raised else f"gives {_cut(repr(trial.got))}"
    why = f"On LeetCode, {broken_limit}" if broken_limit else "LeetCode lets that pass"
    return (
        f"It passes within LeetCode's limits. Our statement asks more: on {given} it {did}, "
        f"where the answer is {_cut(repr(trial.expected))}. {why}."
    )


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_IN_A_NOTE else f"{text[:LONGEST_IN_A_NOTE]}…"
