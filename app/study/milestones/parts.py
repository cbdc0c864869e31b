"""Which of a milestone's drills are the learner's own, and which it still lacks."""

from dataclasses import dataclass

from app.study.context import Study
from app.study.practice.grading import passed_sources
from drills.milestones.catalog import Milestone
from drills.milestones.your_code import with_requirements


@dataclass(frozen=True)
class Parts:
    """Ids of built-in drills, each after those that it calls."""

    yours: tuple[str, ...]
    # Not passed yet, so the reference stands in.
    lacking: tuple[str, ...]

    @property
    def tally(self) -> str:
        return f"{len(self.yours)} of {len(self.yours) + len(self.lacking)} parts are yours"


def parts_of(study: Study, milestone: Milestone) -> Parts:
    drills = with_requirements(milestone.drills)
    passed = passed_sources(study, drills)
    return Parts(tuple(passed), tuple(drill for drill in drills if drill not in passed))
