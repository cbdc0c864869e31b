"""Everything that a drill's cases.py imports. See docs/writing-drills.md."""

from drills.arrays.drill import Drill
from drills.arrays.parameters import Array, Choice, Chunks, Number
from drills.numerics.tolerance import Tolerance

__all__ = ["Array", "Choice", "Chunks", "Drill", "Number", "Tolerance"]
