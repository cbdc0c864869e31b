"""How narrow can an adapter be?

Your base model is frozen, and each of the 14 matrices in its blocks gets an adapter of this `rank`,
with an alpha of 8. The model is 48 wide, so an update could have a rank of up to 48. Rank 0 is
no adapter at all. Each run is compared with full fine-tuning for as many steps.

- **lora** is the chance of a right answer to a new question.
- **share** is the adapters' size, as a share of the whole model's.
"""

from drills.experiments.author import Conclusion, Experiment, Number, Sweep
from drills.milestones import lab


def full_score(steps: int) -> float:
    return lab.answers_score(lab.train(lab.Sft(steps=steps, replay=0, label="Full")).weights)


def adapted(rank: int, steps: int) -> tuple[float, str]:
    stage = lab.Lora(rank=rank, steps=steps, label=f"Rank {rank}")
    score = lab.answers_score(lab.train(stage).weights if rank else lab.model())
    behind = full_score(steps) - score
    return score, "level" if behind < 0.05 else "behind" if behind < 0.25 else "far"


def share(rank: int) -> float:
    model = lab.model()
    learned = sum(rank * sum(W.shape) for name, W in model.items() if ".W" in name)
    return learned / sum(array.size for array in model.values())


def conclude(steps: int) -> Conclusion:
    return {"full": full_score(steps)}, (
        f"Full fine-tuning scores {full_score(steps):.0%} here. Each unit of rank costs "
        f"{share(1):.1%} of the model's size. The base model can add already, so an adapter only "
        "has to lead a new kind of prompt to an old skill, and that takes few directions."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("rank", "The rank", "0, 1, 2, 4, 16", low=0, high=48, whole=True, most=8),
    settings={"steps": Number("Training steps", 400, low=20, high=1200, whole=True)},
    variants={"lora": adapted, "share": lambda rank: (share(rank), "size")},
    judge=lambda result: result,
    question="How close does each rank come to full fine-tuning?",
    statuses={
        "level": "Under 5 points behind, or ahead",
        "behind": "From 5 to 25 points behind",
        "far": "25 points behind, or more",
        "size": "The column of sizes, which is not judged",
    },
    conclude=conclude,
    labels={"full": "full fine-tuning's score"},
    trains=True,
)
