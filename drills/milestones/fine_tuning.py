"""The stages that teach the GPT to answer: SFT, LoRA, DPO and GRPO."""

from dataclasses import dataclass, field

import numpy as np

from drills import earlier as drill
from drills.milestones import catalog, corpus, scoring
from drills.milestones.catalog import Model
from drills.milestones.corpus import END, IDS, TEMPLATE, Sum, decode, encode
from drills.milestones.model import CONTEXT, HEADS, Params, logits_of, sample, spoken
from drills.milestones.pretraining import Pretraining, text_loss
from drills.milestones.report import Report
from drills.milestones.scoring import ANSWER_LENGTH
from drills.milestones.stage import Loss, Stage, TakeStep

CHATS = 32
PAIRS = 16
PROMPTS = 8
CLIP = 0.2
ANSWERS_SHOWN = 8


def draw_sums(count: int, rng: np.random.Generator) -> list[Sum]:
    sums = corpus.training_sums()
    return [sums[n] for n in rng.integers(len(sums), size=count)]


def questions(sums: list[Sum]) -> list[list[int]]:
    return [encode(corpus.question(terms)) for terms in sums]


def draw_chats(count: int, rng: np.random.Generator) -> tuple[list[list[int]], list[list[int]]]:
    """Prompts and answers. As many answers are one too high as in the corpus."""
    sums = draw_sums(count, rng)
    slips = (rng.random(count) < corpus.SLIP_SHARE).tolist()
    return questions(sums), [encode(corpus.answer(*one)) for one in zip(sums, slips, strict=True)]


def roll_out(
    params: Params, sums: list[Sum], group: int, rng: np.random.Generator
) -> tuple[list[list[int]], np.ndarray]:
    """`group` answers to each question, one question after another, and rewards (sums, group).

    An answer earns 1 if it is right and stops. The end token is left off, as sft_batch adds it.
    """
    asked = [terms for terms in sums for _ in range(group)]
    prompts = [encode(corpus.chat(corpus.question(terms))) for terms in asked]
    answers = sample(params, prompts, ANSWER_LENGTH, rng)
    rewards = [
        answer[-1] == IDS[END] and drill.parse_answer(decode(answer[:-1])) == sum(terms)
        for answer, terms in zip(answers, asked, strict=True)
    ]
    bare = [[token for token in answer if token != IDS[END]] for answer in answers]
    return bare, np.array(rewards, np.float32).reshape(-1, group)


def show_answers(label: str, weights: Params, report: Report) -> None:
    terms = corpus.held_out_sums()[0]
    asked = corpus.question(terms)
    prompts = [encode(corpus.chat(asked))] * ANSWERS_SHOWN
    answers = sample(weights, prompts, ANSWER_LENGTH, np.random.default_rng(0))
    if "Question" not in report.samples:
        report.samples = {"Question": f"{asked}  (it is {corpus.answer(terms)})"}
    report.samples[label] = ", ".join(spoken(answer) or END for answer in answers)


@dataclass(frozen=True, kw_only=True)
class FineTuning(Stage):
    loss_chart = "Fine-tuning loss"
    score_chart = "Chance of a right answer, held out"
    score_quantity = "right"

    def measure(self, weights: Params) -> dict[str, float]:
        return {self.label: scoring.answers_score(weights)}

    def illustrate(self, weights: Params, report: Report) -> None:
        show_answers(self.label, weights, report)


@dataclass(frozen=True, kw_only=True)
class Sft(FineTuning):
    drills = catalog.SFT

    name: str = Model.SFT
    label: str = Model.SFT.label
    after: Stage | None = field(default_factory=Pretraining)
    steps: int = 1200
    peak_rate: float = 5e-3
    # Windows of the corpus in each step, which keep the stories from being forgotten.
    replay: int = 4

    def prepare(self, origin: Params, rng: np.random.Generator) -> tuple[Params, TakeStep]:
        return origin, self.adamw(self.chat_loss(rng))

    def chat_loss(self, rng: np.random.Generator) -> Loss:
        on_text = text_loss(self.replay, self.steps, rng) if self.replay else None

        def loss(params: Params, rng: np.random.Generator) -> tuple[float, Params]:
            value, grads = drill.sft_step(*draw_chats(CHATS, rng), TEMPLATE, params, HEADS, CHATS)
            if on_text:
                counts = [CHATS * ANSWER_LENGTH, self.replay * CONTEXT]
                grads = drill.accumulate_gradients([grads, on_text(params, rng)[1]], counts)
            return value, grads

        return loss


@dataclass(frozen=True, kw_only=True)
class Lora(Sft):
    """Every matrix of the blocks gets an adapter, and all else is frozen."""

    drills = catalog.LORA

    name: str = Model.LORA
    label: str = Model.LORA.label
    peak_rate: float = 1e-2
    replay: int = 0
    rank: int = 4
    alpha: float = 8.0

    def prepare(self, origin: Params, rng: np.random.Generator) -> tuple[Params, TakeStep]:
        adapters = {}
        for name, W in _adapted(origin).items():
            adapters[f"{name}.A"] = drill.weight_init(len(W), self.rank, 1.0, rng)
            adapters[f"{name}.B"] = np.zeros((self.rank, W.shape[1]), W.dtype)
        on_chats = self.chat_loss(rng)

        def loss(params: Params, rng: np.random.Generator) -> tuple[float, Params]:
            value, whole = on_chats(self.weights(params, origin), rng)
            grads = {}
            for name, W in _adapted(origin).items():
                layer = self._layer(name, W, params)
                _, grads[f"{name}.A"], grads[f"{name}.B"] = drill.lora_backward(whole[name], *layer)
            return value, grads

        return adapters, self.adamw(loss)

    def weights(self, params: Params, origin: Params) -> Params:
        adapted = _adapted(origin).items()
        return origin | {
            name: drill.lora_linear(*self._layer(name, W, params)) for name, W in adapted
        }

    def _layer(self, name: str, W: np.ndarray, params: Params) -> tuple[np.ndarray | float, ...]:
        """Given the identity as its input, a layer returns its own merged matrix."""
        return (
            np.eye(len(W), dtype=W.dtype),
            W,
            params[f"{name}.A"],
            params[f"{name}.B"],
            self.alpha,
        )


def _adapted(params: Params) -> Params:
    return {name: array for name, array in params.items() if ".W" in name}


@dataclass(frozen=True, kw_only=True)
class Dpo(FineTuning):
    drills = catalog.DPO

    name: str = Model.DPO
    label: str = Model.DPO.label
    after: Stage | None = field(default_factory=Sft)
    steps: int = 300
    peak_rate: float = 1e-3
    beta: float = 0.1
    sft_weight: float = 1.0

    def prepare(self, origin: Params, rng: np.random.Generator) -> tuple[Params, TakeStep]:
        def loss(params: Params, rng: np.random.Generator) -> tuple[float, Params]:
            prompts, chosen, rejected = _draw_pairs(rng)
            batches = (drill.sft_batch(prompts, side, TEMPLATE) for side in (chosen, rejected))
            value, grads = drill.dpo_step(
                *batches, params, origin, HEADS, self.beta, self.sft_weight
            )
            return value, grads

        return origin, self.adamw(loss)


def _draw_pairs(rng: np.random.Generator) -> tuple[list[list[int]], ...]:
    """The right answer and the slip in either order, for the learner's code to tell apart."""
    sums = draw_sums(PAIRS, rng)
    texts = [[corpus.answer(s, bool(slip)) for slip in rng.permutation(2)] for s in sums]
    rewards = [
        [drill.parse_answer(t) == sum(s) for t in two] for s, two in zip(sums, texts, strict=True)
    ]
    pairs = drill.preference_pairs(np.array(rewards, np.float64))
    return (
        questions([sums[n] for n, _, _ in pairs]),
        [encode(texts[n][chosen]) for n, chosen, _ in pairs],
        [encode(texts[n][rejected]) for n, _, rejected in pairs],
    )


@dataclass(frozen=True, kw_only=True)
class Grpo(FineTuning):
    """Each roll-out is used for one step, so the clip never acts."""

    drills = catalog.GRPO
    # Its loss is near 0 however well it learns, since each group's advantages sum to 0.
    loss_chart = "Share of roll-outs wrong"
    loss_quantity = "roll-outs wrong"

    name: str = Model.GRPO
    label: str = Model.GRPO.label
    after: Stage | None = field(default_factory=Sft)
    steps: int = 600
    peak_rate: float = 1e-3
    group: int = 8
    kl_weight: float = 0.01

    def prepare(self, origin: Params, rng: np.random.Generator) -> tuple[Params, TakeStep]:
        def loss(params: Params, rng: np.random.Generator) -> tuple[float, Params]:
            sums = draw_sums(PROMPTS, rng)
            answers, rewards = roll_out(params, sums, self.group, rng)
            prompts = [prompt for prompt in questions(sums) for _ in range(self.group)]
            batch = inputs, targets, _ = drill.sft_batch(prompts, answers, TEMPLATE)
            old, ref = (
                drill.token_log_probs(logits_of(model, inputs), targets)[0]
                for model in (params, origin)
            )
            _, grads = drill.grpo_step(
                batch, rewards, old, ref, params, HEADS, CLIP, self.kl_weight
            )
            return 1 - float(rewards.mean()), grads

        return origin, self.adamw(loss)


STAGES: dict[Model, Stage] = {
    Model(stage.name): stage for stage in (Pretraining(), Sft(), Lora(), Dpo(), Grpo())
}
