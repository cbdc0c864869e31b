"""Which mistakes recur across exercises, and whether each is getting rarer."""

from dataclasses import dataclass

from app.study.catalog import vocabulary
from app.study.context import Study
from app.study.review.due_reviews import UNNAMED
from db.queries.activity import recent_working_days
from db.queries.mistakes import mistake_spread, times_made

# Working days, not calendar days: a holiday makes nothing rarer.
WINDOW = 10


@dataclass(frozen=True)
class Pattern:
    code: str
    title: str
    count: int
    exercises: tuple[str, ...]
    # Times made in the latest `window` working days, and in as many before those.
    lately: int
    before: int
    window: int

    @property
    def trend(self) -> str:
        if not self.window:
            return "too soon to tell"
        if self.lately == self.before:
            return "steady" if self.lately else "not seen lately"
        return "getting rarer" if self.lately < self.before else "more common"


def patterns(study: Study) -> list[Pattern]:
    days = recent_working_days(study.db, 2 * WINDOW)
    window = len(days) // 2
    lately, before = (
        times_made(study.db, days[start + window - 1], days[start]) if window else {}
        for start in (0, window)
    )
    shared = vocabulary("problem") | vocabulary("drill")
    return [
        Pattern(
            code,
            shared[code].title if code in shared else title,
            count,
            tuple(sorted(exercises.split("\n"))),
            lately.get(code, 0),
            before.get(code, 0),
            window,
        )
        for code, title, count, exercises in mistake_spread(study.db)
        if code != UNNAMED
    ]


def codes_in_use(study: Study) -> list[str]:
    return sorted({code for code, *_ in mistake_spread(study.db)} | set(vocabulary("problem")))
