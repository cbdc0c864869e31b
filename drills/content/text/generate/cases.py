from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from drills.author import Array, Built, Drill, ListOf, Maybe, Number, Rng, is_plausible

# A text of this many tokens is judged by how often each one occurs.
LONG = 200
DEFAULTS = (1, None, None, None)


@dataclass(frozen=True)
class Bigram:
    rows: tuple[tuple[float, ...], ...]

    def __call__(self, ids: list[int]) -> np.ndarray:
        return np.array(self.rows[ids[-1]])


@dataclass(frozen=True)
class Request:
    model: Bigram
    prompt: tuple[int, ...]
    max_tokens: int
    seed: int
    temperature: float
    k: int | None
    threshold: float | None
    end_id: int | None

    def chances(self, last: int) -> np.ndarray:
        """Of each token after this one. All that tie for a filter's last place stay in."""
        logits = self.model([last])
        if self.temperature == 0:
            return np.eye(len(logits))[logits.argmax()]
        probs = np.exp((logits - logits.max()) / self.temperature)
        ranked = np.sort(probs)[::-1][: self.k]
        short = ranked.cumsum() / ranked.sum() < (self.threshold or 1) + 1e-9
        kept = probs * (probs >= ranked[: short.sum() + 1][-1])
        return kept / kept.sum()


@dataclass(frozen=True)
class Written:
    """What a solution returned, and the texts that it showed to the model."""

    new: list[int]
    shown: list[tuple[int, ...]]
    prompt_after: tuple[int, ...]


def write(generate: Callable, asked: Request, rng: np.random.Generator) -> Written:
    shown, prompt = [], list(asked.prompt)

    def next_logits(ids: list[int]) -> np.ndarray:
        shown.append(tuple(ids))
        if len(shown) > 3 * asked.max_tokens + 200:
            raise RuntimeError(f"The loop is still asking for tokens after {len(shown)} calls.")
        return asked.model(ids)

    settings = asked.temperature, asked.k, asked.threshold, asked.end_id
    given = () if settings == DEFAULTS else settings
    new = generate(next_logits, prompt, asked.max_tokens, rng, *given)
    return Written(new.tolist() if isinstance(new, np.ndarray) else new, shown, tuple(prompt))


@lru_cache(1)
def write_once(generate: Callable, asked: Request) -> Written:
    return write(generate, asked, np.random.default_rng(asked.seed))


def request(model, prompt, max_tokens, rng, *settings) -> Request:
    return Request(model, tuple(prompt), max_tokens, int(rng.integers(2**32)), *settings)


def on_the_text(judge: Callable[[Request, Written], str | None]) -> Callable:
    def check(generate, *arguments):
        asked = request(*arguments)
        return judge(asked, write_once(generate, asked))

    return check


def holds_ids(asked, got):
    ids = range(len(asked.model.rows))
    if not isinstance(got.new, list | tuple) or not all(
        isinstance(token, int | np.integer) and token in ids for token in got.new
    ):
        return f"The result should be a list of ints from 0 to {ids[-1]}."


def prompt_kept(asked, got):
    if got.prompt_after != asked.prompt:
        return f"After the call, the prompt has {len(got.prompt_after)} ids."


def prompt_left_out(asked, got):
    size = len(asked.prompt)
    one_more = got.shown[-1:] == [tuple(got.new[:-1])]
    if one_more and tuple(got.new[:size]) == asked.prompt:
        return f"The result starts with the prompt, {list(asked.prompt)}."


def reads_everything(asked, got):
    shown = set(got.shown)
    for step in range(len(got.new)):
        if (ids := (*asked.prompt, *map(int, got.new[:step]))) not in shown:
            return f"The model was never asked what follows {list(ids)}."


def stops_at_the_end(asked, got):
    if asked.end_id in got.new[:-1]:
        return f"The text goes on after the end token, {asked.end_id}."


def is_short(asked: Request, got: Written) -> bool:
    return len(got.new) < asked.max_tokens and asked.end_id not in got.new


def returns_the_end(asked, got):
    if is_short(asked, got) and asked.end_id is not None and (*asked.prompt, *got.new) in got.shown:
        return "The text stops early, and its last token is not the end token."


def starts_anyway(asked, got):
    if asked.end_id in asked.prompt and not got.new and asked.max_tokens > len(asked.prompt):
        return "The prompt holds the end token, and nothing was written."


def fills_the_room(asked, got):
    if is_short(asked, got) or len(got.new) > asked.max_tokens:
        return f"The number of new tokens is {len(got.new)}, and max_tokens is {asked.max_tokens}."


def misfit(asked: Request, got: Written) -> str | None:
    """Why this text is not one that these settings would write."""
    table = np.array([asked.chances(last) for last in range(len(asked.model.rows))])
    before, new = [asked.prompt[-1], *got.new][:-1], list(got.new)
    for last, token in zip(before, new, strict=True):
        if table[last, token] == 0:
            return f"Token {token} came after token {last}, which these settings rule out."
    filtered = asked.k or asked.threshold
    if len(new) < LONG or (filtered and any(len(set(row)) < len(row) for row in asked.model.rows)):
        return None
    counts, chances = np.bincount(new, minlength=len(table)), table[before].mean(axis=0)
    if not is_plausible(counts, len(new), chances):
        expected = (chances * len(new)).round().astype(int).tolist()
        return f"The tokens were drawn {counts.tolist()} times, and not about {expected}."
    return None


def tempered(asked, got):
    """Fails only a long text that would be right at a temperature of 1."""
    if len(got.new) >= LONG and not misfit(replace(asked, temperature=1), got):
        return misfit(asked, got)


def coin_flips(generate: Callable, rng: np.random.Generator, lean: float = 0) -> list[int]:
    coin = Request(Bigram(((0, lean), (0, lean))), (0,), 40, 0, *DEFAULTS)
    return list(write(generate, coin, rng).new)


def draws(generate, model, prompt, max_tokens, rng, temperature, *settings):
    if max_tokens >= LONG and temperature:
        zeros, ones = (coin_flips(generate, rng, lean) for lean in (-0.01, 0.01))
        if not any(zeros) and all(ones):
            return "Of two almost equally likely tokens, the likelier was taken 40 times in 40."


def seeded(generate, model, prompt, max_tokens, *settings):
    if max_tokens >= LONG:
        first, second = (coin_flips(generate, np.random.default_rng(0)) for _ in "12")
        if first != second:
            return "Two generators with the same seed gave different texts."


def fresh(generate, model, prompt, max_tokens, rng, *settings):
    if max_tokens >= LONG and coin_flips(generate, rng) == coin_flips(generate, rng):
        return "With two equally likely tokens, two calls in a row wrote the very same text."


def fits(table, prompt, max_tokens, seed, temperature, k, threshold, end_id) -> str | None:
    if max(*prompt, end_id or 0) >= len(table) or (k or 0) > len(table):
        return "ids must be less than the size of the vocabulary, and k no more than it"
    return "a temperature must be 0, or at least 0.001" if 0 < temperature < 0.001 else None


CYCLE = [[0, 5, 1], [0, 1, 5], [5, 1, 0]]
STEADY = [np.log([0.15, 0.45, 0.1, 0.3]).round(2).tolist()] * 4
STEEP = [[-1, 0, 2, -2]] * 4

DRILL = Drill(
    parameters={
        "next_logits": Built(
            Array("C C", dtypes=("float64",), called="V V"),
            lambda table: Bigram(tuple(map(tuple, table.tolist()))),
        ),
        "prompt": ListOf(Number(0, 10_000, whole=True, usual=(0, 1))),
        "max_tokens": Number(0, 2000, whole=True, usual=(3, 1, 6)),
        "rng": Rng(),
        "temperature": Number(0, 1000, usual=(0, 1, 0.5)),
        "k": Maybe(Number(1, 10_000, whole=True, usual=(2, 1))),
        "threshold": Maybe(Number(1e-6, 1, usual=(0.6, 0.9))),
        "end_id": Maybe(Number(0, 10_000, whole=True, usual=(0, 1))),
    },
    rule=fits,
    compare=False,
    long=0,
    checks={
        "not-ids": on_the_text(holds_ids),
        "mutates-input": on_the_text(prompt_kept),
        "prompt-returned": on_the_text(prompt_left_out),
        "context-lost": on_the_text(reads_everything),
        "end-ignored": on_the_text(stops_at_the_end),
        "end-dropped": on_the_text(returns_the_end),
        "end-in-prompt": on_the_text(starts_anyway),
        "wrong-token-count": on_the_text(fills_the_room),
        "always-greedy": draws,
        "own-randomness": seeded,
        "same-draw": fresh,
        "wrong-temperature": on_the_text(tempered),
        "wrong-chances": on_the_text(misfit),
    },
    cases={
        "the likeliest token": [(CYCLE, [0], 4, 0, 0, None, None, None)],
        "a longer prompt": [(CYCLE, [2, 0, 1] * 40, 3, 0, 0, None, None, None)],
        "equal scores": [([[1, 3, 3]] * 3, [0], 8, 0, 0, None, None, None)],
        "an end token": [(CYCLE, [1], 6, 0, 0, None, None, end_id) for end_id in (2, 0)],
        "an end token in the prompt": [(CYCLE, [0], 6, 0, 0, None, None, 0)],
        "no room": [(CYCLE, [0], 0, 0, 0, None, None, None)],
        "sampling": [(STEADY, [0], LONG, 0, *DEFAULTS)],
        "a temperature": [(STEEP, [0], LONG, 0, 3, None, None, None)],
        "top-k": [(STEADY, [0], 40, 0, 1, 2, None, None)],
        "top-p": [(STEADY, [0], 40, 0, 1, None, 0.6, None)],
        "the order of the filters": [
            (STEADY, [0], 40, 0, 1, 2, 0.55, None),
            (STEADY, [0], 40, 0, 0.5, None, 0.55, None),
            (STEADY, [0], LONG, 0, 1, 3, 0.7, None),
        ],
        "sampling up to an end token": [(STEADY, [1], 60, 0, 1, None, None, 0)],
        "large scores": [([[1000, 1001], [-1000, -1001]], [0], 5, 0, 0.5, None, None, None)],
    },
)
