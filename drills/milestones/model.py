"""The course's GPT: its size, its first weights, and writing text with it."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from drills import earlier as drill
from drills.milestones.corpus import END, IDS, WORDS, decode

type Params = dict[str, np.ndarray]

HEADS = 4
CONTEXT = 24


@dataclass(frozen=True)
class ModelSize:
    vocab_size: int = len(WORDS)
    width: int = 48
    hidden: int = 96
    blocks: int = 2


SIZE = ModelSize()


def new_model(rng: np.random.Generator, size: ModelSize = SIZE) -> Params:
    D, F = size.width, size.hidden
    readers = {"Wq": (D, D), "Wk": (D, D), "Wv": (D, D), "W_gate": (D, F), "W_up": (D, F)}
    writers = {"Wo": (D, D), "W_down": (F, D)}
    params = {"embedding": drill.weight_init(size.vocab_size, D, size.vocab_size, rng)}
    for n in range(size.blocks):
        for name, shape in (readers | writers).items():
            # What adds to the stream starts small, so that the stream does not grow with depth.
            scale = 1.0 if name in readers else 1 / (2 * size.blocks)
            params[f"{n}.{name}"] = drill.weight_init(*shape, scale, rng)
        params[f"{n}.attention_gain"] = np.ones(D, np.float32)
        params[f"{n}.swiglu_gain"] = np.ones(D, np.float32)
    params["final_gain"] = np.ones(D, np.float32)
    params["unembedding"] = drill.weight_init(D, size.vocab_size, 0.25, rng)
    return params


def logits_of(params: Params, inputs: np.ndarray) -> np.ndarray:
    logits: np.ndarray = drill.gpt_forward(inputs, params, HEADS)[0]
    return logits


def next_logits(params: Params, ids: list[int]) -> np.ndarray:
    """In float64, which is all that the sampling drills were asked to take."""
    logits: np.ndarray = np.nan_to_num(logits_of(params, np.array([ids[-CONTEXT:]]))[0, -1])
    return logits.astype(np.float64)


def write(
    params: Params, prompt: list[int], rng: np.random.Generator, temperature: float = 1.0
) -> list[int]:
    """One continuation by the learner's `generate`, with the end token if it came."""
    scorer = partial(next_logits, params)
    new = drill.generate(scorer, list(prompt), CONTEXT, rng, temperature, None, None, IDS[END])
    return [int(token) for token in new]


def sample(
    params: Params, prompts: list[list[int]], length: int, rng: np.random.Generator
) -> list[list[int]]:
    """Continue equally long prompts at once. Each is cut after its end token, if that came."""
    tokens = np.array(prompts)
    for _ in range(length):
        logits = logits_of(params, tokens)[:, -1]
        # The largest of the logits plus Gumbel noise is a draw from their softmax.
        tokens = np.column_stack([tokens, (logits + rng.gumbel(size=logits.shape)).argmax(axis=-1)])
    rows = tokens[:, -length:].tolist()
    return [row[: row.index(IDS[END]) + 1] if IDS[END] in row else row for row in rows]


def spoken(ids: list[int]) -> str:
    return decode(ids).removesuffix(END).strip()
