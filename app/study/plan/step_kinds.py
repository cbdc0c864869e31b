"""The kinds of step that a day can hold. A new kind needs a screen in `app/tui/screens.py`."""

from enum import StrEnum


class StepKind(StrEnum):
    """The values are the words of a day's front matter, and are stored with its progress."""

    LESSON = "lesson"
    QUESTIONS = "questions"
    DRILL = "drill"
    PROBLEM = "problem"
    EXPERIMENT = "experiment"
    MILESTONE = "milestone"
    TODO = "todo"
    EXTERNAL = "external"

    @property
    def label(self) -> str:
        return _LABELS.get(self) or self.capitalize()

    @property
    def minutes(self) -> int | None:
        """The usual time. None for an exercise, which states its own."""
        return _MINUTES.get(self)

    @property
    def is_exercise(self) -> bool:
        return self in (StepKind.DRILL, StepKind.PROBLEM)

    @property
    def is_outside(self) -> bool:
        """Done away from dailygrad, so it is known by free text and not by an id."""
        return self in (StepKind.TODO, StepKind.EXTERNAL)

    @property
    def is_named(self) -> bool:
        """Whether the step's id means anything to the learner."""
        return self not in (StepKind.LESSON, StepKind.QUESTIONS)


_LABELS = {StepKind.TODO: "To do", StepKind.EXTERNAL: "Problem"}
_MINUTES = {
    StepKind.LESSON: 8,
    StepKind.QUESTIONS: 5,
    StepKind.EXPERIMENT: 10,
    StepKind.MILESTONE: 10,
    StepKind.TODO: 10,
    StepKind.EXTERNAL: 25,
}
