"""A few lines on a step, shown before it is opened."""

import re

from rich.console import Group, RenderableType

from app.study.context import Study
from app.study.errors import Refused
from app.study.plan.days import Day, Step
from app.study.plan.step_kinds import StepKind
from app.study.plan.today import Today
from app.study.text import counted
from app.views.text import MUTED, labelled, one_line, plain
lazy from app.study.milestones.parts import parts_of
lazy from app.views.prose import prose

FORMS = {
    "mend": "Mend it",
    "question": "Fresh question",
    "card": "Card",
    "solve": "Solve again",
    "self": "Rate it",
}
EMPHASIS = re.compile(r"(?<![\w*])(\*\*|\*|`)(\S(?:[^\n]{0,200}?\S)??)\1(?![\w*])")
LONGEST_OPENING = 400
PAGE, PAGE_LINES = 4000, 50
MOST_REVIEWS = 8


def step_preview(
    study: Study, step: Step, day: Day, *, in_full: bool = False
) -> tuple[str, RenderableType]:
    """Return a title and the step's opening paragraph; `in_full`, about a page of it."""
    try:
        title, about, is_markdown = _describe(study, step, day)
    except Refused as fault:
        title, about, is_markdown = step.id, str(fault), False
    title = f"{step.kind.label} · {title}"
    if is_markdown and in_full:
        return title, prose("\n".join(about[:PAGE].splitlines()[:PAGE_LINES]))
    return title, plain(_opening(about) if is_markdown else about)


def review_preview(today: Today) -> RenderableType:
    waiting = today.reviews_due - len(today.reviews)
    if not today.reviews:
        if not waiting:
            return plain("That is today's review done.")
        return plain(f"{counted(waiting, 'review')} due, past today's budget. You may still go on.")
    shown = today.reviews[:MOST_REVIEWS]
    rows = [(FORMS[review.form], one_line(review.title or review.exercise)) for review in shown]
    more = len(today.reviews) - MOST_REVIEWS
    rest = f"{waiting:,} more due, past today's budget. They wait, with open mistakes first."
    listed = labelled(*rows, ("", f"and {counted(more, 'other')}" * (more > 0)))
    return Group(plain(rest, MUTED), listed) if waiting else listed


def _describe(study: Study, step: Step, day: Day) -> tuple[str, str, bool]:
    """Return a title, a text, and whether the text is Markdown."""
    match step.kind:
        case StepKind.LESSON if step.scope == day.scope:
            return day.title, day.lesson, True
        case StepKind.DRILL | StepKind.PROBLEM:
            exercise = study.catalog.exercise(step.id)
            return exercise.title, exercise.statement, True
        case StepKind.QUESTIONS:
            about = "Work each one out on paper or a calculator. The numbers are new every time."
            return "by hand", about, False
        case StepKind.EXPERIMENT:
            about = "Predict what will happen, run it, and write down what you conclude."
            return study.catalog.experiment_title(step.id), about, False
        case StepKind.MILESTONE:
            milestone = study.catalog.milestone(step.id)
            parts = parts_of(study, milestone)
            lacks = " The reference stands in for the rest, so it runs today." * bool(parts.lacking)
            return milestone.title, f"{milestone.about}\n\n{parts.tally}.{lacks}", False
        case StepKind.EXTERNAL:
            about = f"Solve it on its own site, then write its journal entry. {step.url}"
            return step.id, about, False
    return step.id, step.id, False


def _opening(markdown: str) -> str:
    paragraphs = (part for part in markdown.split("\n\n") if re.match(r"\n*[\w*`]+[^`]", part))
    text = next((part for part in paragraphs if not part.lstrip().startswith("```")), "")
    text = " ".join(EMPHASIS.sub(r"\2", text).split())
    return text if len(text) <= LONGEST_OPENING else text[:LONGEST_OPENING] + "…"
