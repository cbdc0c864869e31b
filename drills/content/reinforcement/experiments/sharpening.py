"""Did reward teach your model anything new?

GRPO and DPO each start from your SFT model, which gets about two sums in three right. Now let each
model try every held-out question k times, and count the question as solved if any try is right. A
cell shows this pass@k, and its status compares it with the SFT model's at the same k.

- **grpo** and **dpo** are your tuned models. They are trained first if you have not got them yet.
- **sft** is where both began.
"""

from functools import partial

import numpy as np

from drills.experiments.author import Conclusion, Experiment, Sweep, Table
from drills.milestones import lab


def pass_at(model: str, k: int) -> float:
    return float(np.mean(1 - (1 - lab.answer_chances(lab.model(model))) ** k))


def beside_sft(model: str, k: int) -> tuple[float, float]:
    return pass_at(model, k), pass_at("sft", k)


def judge(result: tuple[float, float]) -> tuple[float, str]:
    score, before = result
    if abs(score - before) <= 0.02:
        return score, "level"
    return score, "behind" if score < before else "ahead" if score < before + 0.2 else "far-ahead"


def conclude(table: Table) -> Conclusion:
    k = int(table.largest_input)
    one, many = (100 * (pass_at("grpo", tries) - pass_at("sft", tries)) for tries in (1, k))
    return {"gain_at_one": round(one, 1), "gain_at_most": round(many, 1)}, (
        f"GRPO moved pass@1 by {one:+.1f} points, and pass@{k} by {many:+.1f}. It can reward only "
        "what the model draws, so most of its work is to move probability onto answers that were "
        "already within reach."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("k", "Tries", "1, 2, 3, 8, 64", low=1, high=10_000, whole=True, most=12),
    variants={model: partial(beside_sft, model) for model in ("grpo", "dpo", "sft")},
    judge=judge,
    question="How does the GRPO model compare with the SFT model, given k tries?",
    statuses={
        "far-ahead": "Better by 20 points or more",
        "ahead": "Better by 2 to 20 points",
        "level": "Within 2 points",
        "behind": "Worse by more than 2 points",
    },
    conclude=conclude,
    labels={"gain_at_one": "points gained at one try", "gain_at_most": "at the most tries"},
    trains=True,
    log_x=True,
)
