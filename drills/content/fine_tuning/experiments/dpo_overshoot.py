"""Does a falling DPO loss mean better answers?

Your SFT model gets about two sums in three right, and is one too high on most of the others. DPO
now trains it on pairs of the right answer, chosen, and that slip, rejected. Each row starts afresh
from the SFT model, with another weight for the SFT term. A weight of 0 is plain DPO.

A cell is the chance of an answer to a sum that was never trained on.

- **right** is the chosen answer.
- **slip** is the rejected one.
- **other** is everything else that the model could write.
"""

from drills.experiments.author import Conclusion, Experiment, Number, Sweep, Table
from drills.milestones import lab


def tuned(weight: float, steps: int) -> lab.Trained:
    return lab.train(lab.Dpo(sft_weight=weight, steps=steps, label=f"DPO, SFT weight {weight:g}"))


def right(weight: float, steps: int) -> float:
    return lab.answers_score(tuned(weight, steps).weights)


def slip(weight: float, steps: int) -> float:
    corpus, sums = lab.corpus, lab.corpus.held_out_sums()
    prompts = [corpus.encode(corpus.chat(corpus.question(terms))) for terms in sums]
    one_too_high = [(a, b + 1) for a, b in sums]
    return float(lab.chances(tuned(weight, steps).weights, prompts, one_too_high).mean())


def judge(result: float) -> tuple[float, str]:
    return result, "high" if result > 0.75 else "middling" if result > 0.25 else "low"


def conclude(table: Table, steps: int) -> Conclusion:
    weight = table.smallest_input
    before, after = lab.answers_score(lab.model("sft")), right(weight, steps)
    run = tuned(weight, steps)
    return {"right_before": before, "first_loss": run.losses[0], "last_loss": run.last_loss}, (
        f"With an SFT weight of {weight:g}, the loss went from {run.losses[0]:.2f} to "
        f"{run.last_loss:.2f}, and right answers from {before:.0%} to {after:.0%}. DPO asks only "
        "that the chosen answer gain on the rejected one. Nothing but the SFT term minds if both "
        "lose to answers that are in no pair."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("weight", "The SFT weight", "0, 0.001, 0.01, 0.1, 1", low=0, high=10, most=8),
    settings={"steps": Number("Steps of DPO", 200, low=1, high=600, whole=True)},
    variants={
        "right": right,
        "slip": slip,
        "other": lambda weight, steps: 1 - right(weight, steps) - slip(weight, steps),
    },
    judge=judge,
    question="How likely is the right answer after DPO, at each weight?",
    statuses={"low": "25% or less", "middling": "From 25% to 75%", "high": "Over 75%"},
    conclude=conclude,
    labels={"right_before": "right before DPO"},
    trains=True,
)
