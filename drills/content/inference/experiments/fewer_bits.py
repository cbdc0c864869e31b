"""How few bits does your model need?

Every matrix of your pretrained GPT is rounded to `bits` bits, with no further training. A cell
shows the share of 500 unseen sums that it still gets right. Eight bits give 255 levels, four give
15, and two give just three.

- **columns** has a scale for each column of a matrix.
- **matrix** has one scale for the whole matrix.
"""

from drills import earlier as drill
from drills.experiments.author import Conclusion, Experiment, Sweep
from drills.milestones import lab


def with_one_scale(bits: int) -> float:
    params = lab.model()
    for name, array in params.items():
        if array.ndim == 2:
            whole, scales = drill.quantize_int8(array.reshape(1, -1), bits)
            params[name] = (whole * scales[0]).reshape(array.shape).astype(array.dtype)
    return lab.sums_score(params)


def conclude() -> Conclusion:
    params = lab.model()
    full, small = lab.sums_score(params), lab.sums_score(lab.rounded(params, 8))
    before, after = lab.kibibytes(params), lab.kibibytes(params, 8)
    return {"float32_sums": full, "float32_kib": before, "int8_kib": after}, (
        f"In float32 your model scores {full:.0%} and takes {before:.0f} KiB. At eight bits it "
        f"scores {small:.0%} and takes {after:.0f} KiB. Each bit that goes doubles the rounding "
        "error or worse, so the first few cost almost nothing, and the last few cost everything. "
        "Which sums break is partly luck, so a gap of a few points may go either way."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("bits", "Bits for each weight", "8, 6, 4, 3, 2", low=2, high=8, whole=True, most=7),
    variants={
        "columns": lambda bits: lab.sums_score(lab.rounded(lab.model(), bits)),
        "matrix": with_one_scale,
    },
    judge=lambda result: (
        result,
        "adds" if result >= 0.75 else "slips" if result > 0.2 else "lost",
    ),
    question="With a scale for each column, can it still add?",
    statuses={
        "adds": "Three quarters of the sums or more",
        "slips": "Fewer, but over a fifth",
        "lost": "A fifth or fewer",
    },
    conclude=conclude,
    labels={
        "float32_sums": "share right in float32",
        "float32_kib": "KiB in float32",
        "int8_kib": "KiB at eight bits",
    },
    trains=True,
)
