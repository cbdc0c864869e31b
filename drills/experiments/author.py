"""Everything that an experiment file imports. See docs/writing-experiments.md."""

from typing import Any

from numpy.typing import NDArray

from drills.experiments.definition import Conclusion, Experiment
from drills.experiments.floats import DType, dtypes, edge, epsilon
from drills.experiments.options import Choice, Number, Sweep
from drills.experiments.table import Table

Array = NDArray[Any]

__all__ = [
    "Array",
    "Choice",
    "Conclusion",
    "DType",
    "Experiment",
    "Number",
    "Sweep",
    "Table",
    "dtypes",
    "edge",
    "epsilon",
]
