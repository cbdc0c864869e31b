"""What a mend says before, during and after."""

from rich.console import Group, RenderableType
from rich.text import Text

from app.study.mistakes.mending import Mend
from app.study.mistakes.mistake_book import FailureRecord
from app.study.review.due_reviews import Review
from app.views.mistake_pages import code, diff
from app.views.text import ACCENT, CAUTION, plain
from app.views.verdict import example


def brief(review: Review, mend: Mend) -> Group:
    """It shows how the code fails, and does not name the fault."""
    if mend.is_own_code:
        lead = "This is your own code."
    elif review.mistakes[0]:
        lead = f"It holds a mistake that you made in {review.exercise}."
    else:
        lead = "You solved this before. This version has a fault."
    case = mend.verdict and mend.verdict.example
    return Group(plain(f"{lead} Fix it, then Ctrl+R.", ACCENT), *([example(case)] if case else []))


def hint(mend: Mend, line: int | None) -> Group:
    title = f"Look at line {line}. " * bool(line) + mend.fault.title
    return Group(plain(title, f"bold {CAUTION}"), plain(mend.fault.advice), Text())


def lesson(mend: Mend, *, with_fix: bool = False) -> Group:
    fix: list[RenderableType] = []
    if with_fix and mend.right:
        fix.append(diff(FailureRecord(source=mend.source, fix=mend.right)))
    elif with_fix:
        fix.append(code(mend.exercise.reference))
    return Group(*fix, plain(f"The fault: {mend.fault.title}", "bold"), plain(mend.fault.advice))
