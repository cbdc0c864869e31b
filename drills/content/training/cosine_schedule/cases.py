import numpy as np

from drills.author import Drill, Number, Tolerance


def rule(step, peak_rate, warmup_steps, total_steps, final_rate):
    if warmup_steps >= total_steps:
        return "warmup_steps must be less than total_steps."
    if final_rate > peak_rate:
        return "final_rate must be at most peak_rate."


def generate(rng):
    warmup, peak = int(rng.integers(7)), float(rng.choice([1, 0.5, 0.003]))
    total = warmup + int(rng.integers(1, 13))
    final = peak * float(rng.choice([0, 0.1, 0.25]))
    return int(rng.integers(1, total + 4)), peak, warmup, total, final


def call(schedule, *arguments):
    """The training loop leaves a final rate of 0 to the default."""
    return schedule(*(arguments if arguments[-1] else arguments[:-1]))


def keeps_float32(schedule, *arguments):
    rate = call(schedule, *arguments)
    if isinstance(rate, np.float64 | np.ndarray):
        return "The rate is a NumPy value. float(...) makes a plain one, and so does math.cos."


DRILL = Drill(
    parameters={
        "step": Number(1, 10**9, whole=True),
        "peak_rate": Number(0, 10),
        "warmup_steps": Number(0, 10**9, whole=True),
        "total_steps": Number(1, 10**9, whole=True),
        "final_rate": Number(0, 10),
    },
    rule=rule,
    generate=generate,
    script=call,
    checks={"wrong-dtype": keeps_float32},
    tolerance=Tolerance(2e-6, 1e-12, 2e-6, 1e-12),
    cases={
        "the climb": [(step, 2, 4, 10, 0) for step in (1, 3, 4)],
        "the fall": [(step, 2, 4, 10, 0) for step in (5, 6, 7, 9, 10)],
        "a floor": [(step, 2, 4, 10, 0.5) for step in (1, 4, 6, 10)],
        "after the end": [(11, 2, 4, 10, 0.5), (16, 2, 4, 10, 0), (1000, 2, 4, 10, 0.5)],
        "no warm-up": [(1, 2, 0, 3, 0), (1, 2, 0, 1, 0.5)],
        "a real run": [(step, 3e-4, 2000, 600_000, 3e-5) for step in (1, 1999, 123_456, 599_000)],
    },
)
