"""How good a GPT is, on sums that it never trained on and on stories that it makes up."""

import numpy as np

from drills.milestones import corpus
from drills.milestones.corpus import END, NAMES, Sum, encode
from drills.milestones.model import Params, logits_of, sample, spoken

LONGEST_STORY = 20
# Two digits and the end token.
ANSWER_LENGTH = 3


def sums_score(params: Params, sums: list[Sum] | None = None) -> float:
    """The share of `37 + 11 =` whose likeliest two digits are right."""
    tokens = worked_sums(sums or corpus.held_out_sums())
    return share_right(logits_of(params, tokens[:, :-1]), tokens)


def worked_sums(sums: list[Sum]) -> np.ndarray:
    return np.array([encode(f"{END} {corpus.bare_sum(s)} {corpus.answer(s)}") for s in sums])


def share_right(logits: np.ndarray, worked: np.ndarray) -> float:
    return float((logits[:, -2:].argmax(axis=-1) == worked[:, -2:]).all(axis=-1).mean())


def stories(params: Params, count: int) -> list[str]:
    """Sampled at temperature 1 from each name in turn, with the same draws for every model."""
    heroes = [NAMES[n % len(NAMES)] for n in range(count)]
    prompts = [encode(f"{END} {hero}") for hero in heroes]
    rests = sample(params, prompts, LONGEST_STORY - 1, np.random.default_rng(0))
    return [f"{hero} {spoken(rest)}" for hero, rest in zip(heroes, rests, strict=True)]


def stories_score(params: Params, count: int = 200) -> float:
    return sum(map(corpus.is_consistent, stories(params, count))) / count


def answer_chances(params: Params, sums: list[Sum] | None = None) -> np.ndarray:
    """For each question, the exact probability of writing the right answer and stopping."""
    sums = sums or corpus.held_out_sums()
    prompts = [encode(corpus.chat(corpus.question(terms))) for terms in sums]
    return chances(params, prompts, sums)


def answers_score(params: Params, sums: list[Sum] | None = None) -> float:
    """pass@1 on questions such as `what is 37 + 11 ?`."""
    return float(answer_chances(params, sums).mean())


def chances(params: Params, prompts: list[list[int]], sums: list[Sum]) -> np.ndarray:
    """The arithmetic is our own, so that a fault in the learner's cannot flatter the score."""
    answers = np.array([encode(f"{corpus.answer(terms)} {END}") for terms in sums])
    inputs = np.hstack([prompts, answers[:, :-1]])
    logits = logits_of(params, inputs)[:, -answers.shape[1] :].astype(np.float64)
    log_p = logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True)
    total = np.take_along_axis(log_p, answers[..., None], axis=-1).sum(axis=(1, 2))
    found: np.ndarray = np.nan_to_num(np.exp(total))
    return found
