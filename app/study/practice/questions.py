"""Questions by hand: posing them with fresh numbers, marking them and filing slips."""

import random
from dataclasses import dataclass

from app.study.context import Study
from app.study.errors import Refused
from app.study.plan.days import Step
from app.study.practice.attempts import file_mistake
from app.study.review import clearing
from app.study.review.due_reviews import UNNAMED
from app.study.text import tidy, unknown
from db.models import Answer
from drills.core.verdict import Finding, Halt
from drills.questions.question import Marking, Question

POSE_OWN = "drills.questions.own:pose"


@dataclass(frozen=True)
class AskedQuestion:
    kind: str
    title: str
    seed: int
    question: Question


def pose(study: Study, kind: str) -> AskedQuestion:
    kinds = study.catalog.questions()
    if kind not in kinds:
        raise unknown("kind of question", kind, kinds)
    seed = random.getrandbits(31)
    path = study.catalog.question_files.get(kind)
    try:
        question = (
            study.runner.run(POSE_OWN, path=path, seed=seed) if path else kinds[kind].ask(seed)
        )
    except Halt:
        raise Refused(f"{path} never returned a question. Look for an endless loop.") from None
    return AskedQuestion(kind, kinds[kind].title, seed, question)


def results(study: Study, step: Step) -> dict[str, bool]:
    """Return, for each kind answered in this step, whether the latest answer was right."""
    with study.reading() as store:
        answers = store.find(Answer, step=step.key, oldest_first=True)
    return {answer.question: answer.right for answer in answers}


def answer(
    study: Study, posed: AskedQuestion, typed: str | None, step: Step | None = None
) -> Marking:
    """Mark and record an answer. None asks to be shown, which counts as a miss.

    With no step it is a review, which `review.rate` credits.
    """
    question = posed.question
    marking = Marking("wrong", "") if typed is None else question.mark(tidy(typed, "answer"))
    if marking.status == "unclear":
        return marking
    right = marking.status == "right"
    slip = marking.finding or Finding(UNNAMED, f"Missed: {posed.title}", "")
    with study.writing() as store:
        row = store.add(
            Answer(
                question=posed.kind,
                step=step.key if step else "",
                seed=posed.seed,
                prompt=question.prompt,
                typed=tidy(typed or "", "answer"),
                expected=question.answer,
                working=question.working,
                right=right,
                mistake="" if right else slip.code,
            )
        )
        if not right:
            file_mistake(store, posed.kind, slip, "question", row.id)
        elif step:
            clearing.clear_earlier_mistakes(store, posed.kind, "question", row.id)
    return marking
