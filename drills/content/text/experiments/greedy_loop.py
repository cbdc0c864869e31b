"""Always the likeliest word

A bigram model is counted from twelve short sentences, such as "the cat sat on the mat". Then it
writes 120 words. A cell shows its variety: the share of its runs of five words that are different.

- **sampled** draws each word at the given temperature. At 0, it takes the likeliest.
- **top-2** draws from the two likeliest words only.

Does the likeliest word, every time, at least make one good sentence?
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Conclusion, Experiment, Sweep

type Generate = Callable[..., list[int]]

TEXT = (
    "the cat sat on the mat . the cat sat on the step . the dog sat by the door . "
    "a bird sang on the roof . the cat saw a bird . the dog saw the cat . "
    "the cat sat on a box . a mouse hid in the box . the cat sat on the roof . "
    "the dog ran to the step . a mouse ran by the cat . the bird saw a mouse ."
)
WORDS = sorted(set(TEXT.split()))
LENGTH, RUN = 120, 5
# The count of a pair that never occurs, so that its logarithm is finite.
UNSEEN = 1e-6


def written(generate: Generate, temperature: float, k: int | None = None) -> list[int]:
    counts = np.full((len(WORDS), len(WORDS)), UNSEEN)
    for before, after in pairwise(map(WORDS.index, TEXT.split())):
        counts[before, after] += 1
    logits, prompt, rng = np.log(counts), [WORDS.index(".")], np.random.default_rng(0)
    # softmax_temperature stops at 0.001, where it is as good as greedy.
    temperature = temperature if temperature >= 0.001 else 0
    return generate(lambda ids: logits[ids[-1]], prompt, LENGTH, rng, temperature, k, None, None)


def variety(ids: list[int]) -> float:
    runs = [tuple(ids[start : start + RUN]) for start in range(LENGTH - RUN + 1)]
    return len(set(runs)) / len(runs)


def judge(result: float) -> tuple[float, str]:
    return result, "loops" if result < 0.1 else "repeats" if result < 0.7 else "varied"


def conclude() -> Conclusion:
    greedy = " ".join(WORDS[i] for i in written(drill.generate, 0)[:10])
    return {"greedy_text": greedy}, (
        f'At temperature 0 it writes "{greedy} …", and never reaches a full stop. A bigram sees '
        "only the last word, so once a word comes round again, all that followed it must too. "
        "The likeliest word at each step need not make a likely text."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("temperature", "Temperature", "0, 0.1, 0.2, 0.5, 1, 2", low=0, high=100, most=12),
    variants={
        "sampled": lambda temperature: variety(written(drill.generate, temperature)),
        "top-2": lambda temperature: variety(written(drill.generate, temperature, k=2)),
    },
    judge=judge,
    question="How varied is the sampled text at each temperature?",
    statuses={
        "loops": "Under a tenth of the runs are different",
        "repeats": "From 10% to 70%",
        "varied": "70% or more",
    },
    conclude=conclude,
    labels={"greedy_text": "at temperature 0"},
    drill="generate",
    yours=lambda function, temperature: variety(written(function, temperature)),
    as_is=True,
)
