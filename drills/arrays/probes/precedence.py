"""Which probes for scores are asked, in what order, and which mistake leads."""

from collections.abc import Callable

from drills.arrays.evidence import DrillEvidence
from drills.arrays.probes import extremes, formula, layout, precision, scale
from drills.arrays.trial import DrillTrial

Probe = Callable[[DrillEvidence, DrillTrial], str | None]
MUTATES = "mutates-input"
MISSING_ERROR = "missing-error"

# Within a list, the first probe that fits a trial explains it.
SHAPES: list[Probe] = [
    layout.extra_result,
    layout.wrong_shape,
    layout.missing_keepdims,
    layout.vector_only,
    layout.batch_only,
]
FORMULAS: list[Probe] = [
    layout.wrong_total,
    layout.wrong_axis,
    formula.swapped_arguments,
    formula.extra_softmax,
    formula.missing_softmax,
    formula.wrong_setting,
    formula.wrong_index,
    scale.wrong_factor,
    precision.rounded,
    extremes.clipped_input,
    layout.one_row_only,
]
# These compare a solution with itself, so they hold beside another fault.
BREAKAGES: list[Probe] = [extremes.integer_output, extremes.no_log_guard, extremes.overflow]
EDGES: list[Probe] = [
    *BREAKAGES,
    layout.wrong_shape,
    extremes.global_max,
    precision.cancellation,
    precision.rounded,
    precision.guard_size,
    extremes.log_of_softmax,
    extremes.clipped_input,
    precision.pulled_from_the_ends,
    precision.raised_floor,
    precision.shrunken_rows,
    precision.padded_setting,
]
# What to fix first, once the formula and the shapes are right.
EDGE_ORDER = (
    {MUTATES},
    {"no-shift", "wrong-shift", "clipped-input"},
    {"no-log-guard", "cancellation"},
    {"global-max"},
    {"rounded"},
    {"log-of-softmax"},
    {"large-eps", "eps-in-denominator"},
    {"integer-output", "wrong-shape"},
    {MISSING_ERROR},
)
RANKED = {code for tier in EDGE_ORDER for code in tier}
# On some inputs, each of these looks like the mistakes listed beside it.
MIMICS = {
    "rounded": {"clipped-input", "large-eps", "eps-in-denominator", "log-of-softmax"},
    "cancellation": {"clipped-input", "large-eps", "eps-in-denominator"},
    "clipped-input": {"large-eps", "eps-in-denominator", "log-of-softmax"},
    "log-of-softmax": {"eps-in-denominator"},
    "no-log-guard": {"large-eps"},
}
# The shape faults that hide the formula on some inputs, and that are to be fixed last.
VECTOR_ONLY, BATCH_ONLY = "vector-only", "batch-only"
