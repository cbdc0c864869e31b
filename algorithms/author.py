"""Every name that a problem's cases.py needs. See docs/writing-problems.md."""

from algorithms.inputs.cases import Cases
from algorithms.inputs.intervals import Interval, Intervals, Queries
from algorithms.inputs.values import Matrix, Number, Numbers, Text

__all__ = ["Cases", "Interval", "Intervals", "Matrix", "Number", "Numbers", "Queries", "Text"]
