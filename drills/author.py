"""Everything that a drill's cases.py imports. See docs/writing-drills.md."""

from drills.arrays.checks import gradient, is_plausible, peak_memory
from drills.arrays.drill import Drill
from drills.arrays.inputs import Drawn
from drills.arrays.specs.array import Array, Floats
from drills.arrays.specs.containers import Arrays, Calls, Chunks, Dict, ListOf, Maybe, Tuple
from drills.arrays.specs.plain import Built, Bytes, Choice, Custom, Flag, Number, Rng, Size, Text
from drills.core.observation import Fields
from drills.numerics.tolerance import Tolerance

__all__ = [
    "Array",
    "Arrays",
    "Built",
    "Bytes",
    "Calls",
    "Choice",
    "Chunks",
    "Custom",
    "Dict",
    "Drawn",
    "Drill",
    "Fields",
    "Flag",
    "Floats",
    "ListOf",
    "Maybe",
    "Number",
    "Rng",
    "Size",
    "Text",
    "Tolerance",
    "Tuple",
    "gradient",
    "is_plausible",
    "peak_memory",
]
