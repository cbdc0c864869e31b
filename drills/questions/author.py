"""Everything that a learner's own question imports. See docs/writing-questions.md."""

from drills.questions.keys import Choice, Count, Number, Row, Shape
from drills.questions.question import Question
from drills.questions.slips import slip

__all__ = ["Choice", "Count", "Number", "Question", "Row", "Shape", "slip"]
