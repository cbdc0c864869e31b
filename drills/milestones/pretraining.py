"""Day 39: the GPT learns the corpus."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from drills import earlier as drill
from drills.milestones import catalog, corpus, scoring
from drills.milestones.catalog import Model
from drills.milestones.corpus import END, WORDS, encode
from drills.milestones.model import (
    CONTEXT,
    HEADS,
    SIZE,
    Params,
    logits_of,
    new_model,
    spoken,
    write,
)
from drills.milestones.report import Report, Score
from drills.milestones.stage import Loss, Stage, TakeStep
from drills.milestones.trainer import Trainer

WINDOWS = 24
DOCUMENTS_A_WINDOW = 2
STORIES_SCORED = 300
# While it trains, the curves are measured on fewer.
STORIES_WATCHED = 30


def corpus_tokens(documents: int, seed: int) -> np.ndarray:
    ids = cache(lambda document: bytes(encode(f"{END} {document}")))
    joined = b"".join(map(ids, corpus.documents(documents, seed)))
    return np.frombuffer(joined, np.uint8).astype(np.int64)


def text_loss(windows: int, steps: int, rng: np.random.Generator) -> Loss:
    """The mean loss on windows of a corpus so long that little of it is seen twice."""
    tokens = corpus_tokens(DOCUMENTS_A_WINDOW * windows * steps + CONTEXT, int(rng.integers(2**32)))
    weights = np.full((windows, CONTEXT), 1 / (windows * CONTEXT), np.float32)

    def loss(params: Params, rng: np.random.Generator) -> tuple[float, Params]:
        inputs, targets = drill.get_batch(tokens, windows, CONTEXT, rng)
        value, grads = drill.gpt_backward(inputs, targets, weights, params, HEADS)
        return value, grads

    return loss


@dataclass(frozen=True, kw_only=True)
class Pretraining(Stage):
    drills = catalog.BASE
    loss_chart = "Pretraining loss"
    score_chart = "Share right, held out"

    name: str = Model.BASE
    label: str = "Pretraining"
    steps: int = 4800
    peak_rate: float = 8e-3
    weight_decay: float = 0.05

    def prepare(self, origin: Params, rng: np.random.Generator) -> tuple[Params, TakeStep]:
        return new_model(rng), self.adamw(text_loss(WINDOWS, self.steps, rng))

    def measure(self, weights: Params) -> dict[str, float]:
        stories = scoring.stories_score(weights, STORIES_WATCHED)
        return {"sums": scoring.sums_score(weights), "stories": stories}

    def illustrate(self, weights: Params, report: Report) -> None:
        rng = np.random.default_rng(0)
        story = write(weights, encode(f"{END} mia"), rng)
        prompts = map(corpus.bare_sum, corpus.held_out_sums()[:3])
        sums = [
            f"{p} {spoken(write(weights, encode(f'{END} {p}'), rng, 0.0)[:2])}" for p in prompts
        ]
        report.samples = {"Story": f"mia {spoken(story)}", "New sums": ",  ".join(sums)}


def base_scores(trainer: Trainer, weights: Params) -> dict[str, Score]:
    trainer.announce("Scoring")
    count = trainer.scaled(STORIES_SCORED)
    return {
        "sums": Score(scoring.sums_score(weights), "of 500 new sums right, taken greedily"),
        "stories": Score(
            scoring.stories_score(weights, count), f"of {count} sampled stories stay consistent"
        ),
    }


def pretrain(trainer: Trainer) -> dict[str, Score]:
    trained = trainer.train(Pretraining())
    fresh = corpus_tokens(400, seed=0)[: 100 * CONTEXT].reshape(-1, CONTEXT)
    # A word is spelled with the space before it.
    token_bytes = np.array([len(word) + 1 for word in WORDS])
    bits = drill.bits_per_byte(logits_of(trained.weights, fresh), fresh, token_bytes)
    count = drill.count_parameters(SIZE.vocab_size, SIZE.width, SIZE.hidden, SIZE.blocks)
    return base_scores(trainer, trained.weights) | {
        "loss": Score(trained.last_loss, "nats a token at the end of training", ".2f"),
        "bits_per_byte": Score(float(bits), "on new text", ".2f"),
        "parameters": Score(int(count), "numbers were learned", ","),
    }
