"""Day 32: the learner's tokenizer, then a bigram model and a small network on its tokens."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from drills import earlier as drill
from drills.milestones import catalog, corpus
from drills.milestones.corpus import END
from drills.milestones.model import CONTEXT, Params
from drills.milestones.report import Report, Score
from drills.milestones.stage import Stage, TakeStep
from drills.milestones.trainer import Trainer

# From the gradient of the logits to the gradients of the weights.
type PassBack = Callable[[np.ndarray], Params]

DOCUMENTS = 3000
MERGES = 200
BATCH_SIZE = 128
WIDTH, HIDDEN = 16, 96


class TokenizedText:
    """The corpus in the tokenizer's tokens, renumbered so that the models skip unused bytes."""

    def __init__(self, documents: list[str]) -> None:
        text = END.join(documents)
        self._tokenizer = drill.BPETokenizer(drill.bpe_train(text, MERGES, [END]), [END])
        ids = self._tokenizer.encode(text)
        self.bytes_per_token = len("".join(documents).encode()) / (len(ids) - len(documents) + 1)
        self._used, tokens = np.unique(ids, return_inverse=True)
        self.vocab_size = len(self._used)
        self.end = int(np.searchsorted(self._used, self._tokenizer.encode(END)[0]))
        self.training, self.held_out = np.split(tokens, [len(tokens) * 9 // 10])
        story = next(filter(corpus.is_consistent, documents), documents[0])
        self.cut = "|".join(self._tokenizer.decode([i]) for i in self._tokenizer.encode(story))

    def decode(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(self._used[tokens].tolist()))


@dataclass(frozen=True, kw_only=True)
class Babbler(Stage):
    drills = catalog.BABBLE
    loss_chart = "Training loss"
    score_chart = "Held-out loss"
    score_quantity = "held-out loss"
    # How many tokens it sees.
    reach: ClassVar[int]

    text: TokenizedText = field(repr=False)

    @abstractmethod
    def first_weights(self, rng: np.random.Generator) -> Params: ...

    @abstractmethod
    def forward(self, params: Params, contexts: np.ndarray) -> tuple[np.ndarray, PassBack]: ...

    def prepare(self, origin: Params, rng: np.random.Generator) -> tuple[Params, TakeStep]:
        def loss(params: Params, rng: np.random.Generator) -> tuple[float, Params]:
            contexts, targets = drill.get_batch(self.text.training, BATCH_SIZE, self.reach, rng)
            logits, pass_back = self.forward(params, contexts)
            grads = pass_back(drill.cross_entropy_grad(logits, targets[:, -1]))
            return drill.cross_entropy_logits(logits, targets[:, -1]), grads

        return self.first_weights(rng), self.adamw(loss)

    def measure(self, weights: Params) -> dict[str, float]:
        windows = np.lib.stride_tricks.sliding_window_view(self.text.held_out, self.reach + 1)
        logits, _ = self.forward(weights, windows[:, :-1])
        return {self.label: float(drill.cross_entropy_logits(logits, windows[:, -1]))}

    def illustrate(self, weights: Params, report: Report) -> None:
        def next_logits(ids: list[int]) -> np.ndarray:
            logits, _ = self.forward(weights, np.array([ids[-self.reach :]]))
            return np.asarray(np.nan_to_num(logits[0]), np.float64)

        prompt = self.text.training[: self.text.training.tolist().index(self.text.end) + 1].tolist()
        new = drill.generate(next_logits, prompt, 2 * CONTEXT, np.random.default_rng(0))
        report.samples[self.label] = self.text.decode(list(new)).replace(END, " ¶ ")


@dataclass(frozen=True, kw_only=True)
class Bigram(Babbler):
    reach = 1

    def first_weights(self, rng: np.random.Generator) -> Params:
        return {"table": np.zeros((self.text.vocab_size, self.text.vocab_size), np.float32)}

    def forward(self, params: Params, contexts: np.ndarray) -> tuple[np.ndarray, PassBack]:
        ids, vocab_size = contexts[:, 0], self.text.vocab_size
        logits = drill.embedding(ids, params["table"])
        return logits, lambda d: {"table": drill.embedding_backward(d, ids, vocab_size)}


@dataclass(frozen=True, kw_only=True)
class Network(Babbler):
    reach = 4

    def first_weights(self, rng: np.random.Generator) -> Params:
        vocab_size = self.text.vocab_size
        return {
            "table": drill.weight_init(vocab_size, WIDTH, float(vocab_size), rng),
            "W1": drill.weight_init(self.reach * WIDTH, HIDDEN, 1.0, rng),
            "W2": drill.weight_init(HIDDEN, vocab_size, 0.25, rng),
        }

    def forward(self, params: Params, contexts: np.ndarray) -> tuple[np.ndarray, PassBack]:
        x = drill.embedding(contexts, params["table"]).reshape(len(contexts), -1)
        hidden, slope = drill.silu(drill.linear_layer(x, params["W1"]))

        def pass_back(d_logits: np.ndarray) -> Params:
            d_hidden, dW2, _ = drill.linear_backward(d_logits, hidden, params["W2"])
            dx, dW1, _ = drill.linear_backward(d_hidden * slope, x, params["W1"])
            d_rows = dx.reshape(*contexts.shape, WIDTH)
            d_table = drill.embedding_backward(d_rows, contexts, self.text.vocab_size)
            return {"table": d_table, "W1": dW1, "W2": dW2}

        return drill.linear_layer(hidden, params["W2"]), pass_back


def babble(trainer: Trainer) -> dict[str, Score]:
    trainer.announce("Training the tokenizer")
    text = TokenizedText(corpus.documents(trainer.scaled(DOCUMENTS, least=60), trainer.setup.seed))
    trainer.report.samples["Tokens"] = text.cut
    scores = {"bytes_per_token": Score(text.bytes_per_token, "by your tokenizer", ".2f")}
    for stage in (
        Bigram(name="bigram", label="Bigram", steps=1500, peak_rate=0.03, text=text),
        Network(name="mlp", label="MLP", steps=3000, peak_rate=0.003, text=text),
    ):
        loss = stage.measure(trainer.train(stage).weights)[stage.label]
        meaning = f"nats a token on new text; guessing costs {np.log(text.vocab_size):.2f}"
        scores[f"{stage.name}_loss"] = Score(loss, meaning, ".2f")
    return scores
