"""Days 54 and 60: the models that answer questions, and what each stage gained."""

import numpy as np

from drills import earlier as drill
from drills.milestones import scoring
from drills.milestones.catalog import MILESTONES, Model
from drills.milestones.fine_tuning import STAGES, show_answers
from drills.milestones.pretraining import base_scores
from drills.milestones.report import Score
from drills.milestones.trainer import Trainer

RESAMPLES = 2000
MEANINGS = {
    Model.BASE: "chance of a right answer to a new question",
    Model.SFT: "after SFT",
    Model.LORA: "after LoRA instead",
    Model.DPO: "after SFT, then DPO",
    Model.GRPO: "after SFT, then GRPO",
}


def assistant(trainer: Trainer) -> dict[str, Score]:
    chances = _trained_chances(trainer, MILESTONES["assistant"].models)
    return {str(model): Score(float(p.mean()), MEANINGS[model]) for model, p in chances.items()}


def pipeline(trainer: Trainer) -> dict[str, Score]:
    chances = _trained_chances(trainer, MILESTONES["pipeline"].models)
    rng = np.random.default_rng(trainer.setup.seed)

    def interval(before: np.ndarray, after: np.ndarray) -> tuple[float, float]:
        _, low, high = drill.paired_bootstrap(before, after, RESAMPLES, rng)
        return float(low), float(high)

    scores = {
        str(model): Score(float(p.mean()), MEANINGS[model], interval=interval(0 * p, p))
        for model, p in chances.items()
    }
    for model, start in (Model.SFT, Model.BASE), (Model.DPO, Model.SFT), (Model.GRPO, Model.SFT):
        before, after = chances[start], chances[model]
        low, high = interval(before, after)
        verdict = "it helped" if low > 0 else "it did harm" if high < 0 else "it may be luck"
        scores[f"{model}_gain"] = Score(
            float((after - before).mean()), f"over {start.label}: {verdict}", "+.0%", (low, high)
        )
    return scores | base_scores(trainer, trainer.train(STAGES[Model.BASE]).weights)


def _trained_chances(trainer: Trainer, models: tuple[Model, ...]) -> dict[Model, np.ndarray]:
    """A sum and its mirror count as one question, since a model's faults on them go together."""
    chances = {}
    for model in models:
        weights = trainer.train(STAGES[model]).weights
        show_answers(model.label, weights, trainer.report)
        chances[model] = scoring.answer_chances(weights).reshape(2, -1).mean(axis=0)
    return chances
