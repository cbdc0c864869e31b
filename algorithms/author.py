"""Every name that a problem's cases.py needs. See docs/writing-problems.md."""

from algorithms.specs.cases import Cases
from algorithms.specs.grids import Matrix
from algorithms.specs.intervals import Interval, Intervals, Queries
from algorithms.specs.text import Text
from algorithms.specs.values import Number, Numbers

__all__ = ["Cases", "Interval", "Intervals", "Matrix", "Number", "Numbers", "Queries", "Text"]
