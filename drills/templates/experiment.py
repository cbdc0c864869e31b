"""Adding a small number to one

On paper, `(1 + x) - 1` is x. A float keeps only so many digits, and the 1 takes the first of them.

This file is an example to edit. The line at the top is its title, and this text is what the
learner reads before predicting. Each function is handed the values that its parameters name.
"""

from drills.experiments.author import Conclusion, DType, Experiment, Sweep, Table, dtypes


def add_first(x: float, dtype: DType) -> float:
    one, small = dtype.type(1), dtype.type(x)
    return float((one + small) - one)


def add_last(x: float, dtype: DType) -> float:
    one, small = dtype.type(1), dtype.type(x)
    return float((one - one) + small)


def judge(result: float, x: float) -> tuple[float, str]:
    """Return the value to show in the cell, and its status."""
    if result == 0:
        return result, "lost"
    return result, "ok" if abs(result - x) <= 0.01 * x else "rough"


def conclude(table: Table, dtype: DType) -> Conclusion:
    """Return the findings, and what they mean."""
    lost = table.inputs_where("add-first", "lost")
    summary = f"In {dtype}, adding x to 1 lost it in {len(lost)} of {len(table.rows)} rows."
    return {"largest_lost": max(lost, default=None)}, summary


EXPERIMENT = Experiment(
    sweep=Sweep("x", "The small number", "1e-2, 1e-4, 1e-6, 1e-7, 1e-8", low=1e-300, high=1),
    settings={"dtype": dtypes("float32")},
    variants={"add-first": add_first, "add-last": add_last},
    judge=judge,
    question="What is left of x after (1 + x) - 1?",
    statuses={"ok": "x, to within 1%", "rough": "Off by more than 1%", "lost": "Exactly 0"},
    conclude=conclude,
    log_x=True,
    log_y=True,
)
