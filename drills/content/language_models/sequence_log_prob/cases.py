import numpy as np

from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128, PAST_1024, PAST_CUT_OFFS

TEXT = [[0, 2], [3, 0], [1, 4], [2, 1]]
OTHER = [[1, 0], [0, 2], [2, 0], [0, 3]]


def starts_with_prompt(logits: np.ndarray, tokens: np.ndarray, mask: np.ndarray) -> str | None:
    if tokens.shape[1] < 2:
        return "each text needs at least 2 tokens"
    return "mask must be False at each text's first token" if mask[:, 0].any() else None


def answers_with_gaps(rng: np.random.Generator) -> tuple[np.ndarray, ...]:
    texts, length, vocabulary = rng.integers([1, 2, 2], [4, 8, 5])
    mask = rng.random((texts, length)) < 0.6
    mask[:, 0] = False
    return (
        rng.uniform(-3, 3, (texts, length, vocabulary)).round(1),
        rng.integers(vocabulary, size=(texts, length)),
        mask,
    )


DRILL = Drill(
    parameters={
        "logits": Array("N T C", called="N T V"),
        "tokens": Array("N T", "indices"),
        "mask": Array("N T", "mask"),
    },
    result="logs",
    rule=starts_with_prompt,
    generate=answers_with_gaps,
    cases={
        "one token": [([[[1, 2, 4], [3, 0, 1]]], [[2, 0]], [[0, 1]])],
        "a longer answer": [([TEXT], [[0, 1, 1, 0]], [[0, 1, 1, 1]])],
        "prompt and padding": [([TEXT], [[0, 1, 1, 0]], [[0, 0, 1, 0]])],
        "a batch": [([TEXT, OTHER], [[0, 1, 1, 0], [1, 0, 0, 1]], [[0, 0, 1, 1], [0, 1, 0, 0]])],
        "an answer in two parts": [([OTHER], [[1, 1, 0, 1]], [[0, 1, 0, 1]])],
        "an answer in three parts": [
            ([TEXT + OTHER], [[0, 1, 1, 0, 1, 0, 0, 1]], [[0, 1, 0, 0, 1, 1, 0, 1]])
        ],
        "an empty answer": [([TEXT], [[0, 1, 1, 0]], [[0, 0, 0, 0]])],
        "large scores": [([[[1000, 1001], [-1000, -1001], [0, 0]]], [[1, 0, 1]], [[0, 1, 1]])],
        "an unlikely token": [
            ([[[1000, 0], [0, 0]]], [[0, 1]], [[0, 1]]),
            ([[[0, -40], [0, 0]]], [[0, 1]], [[0, 1]]),
            ([[[10000, -10000], [0, 0]]], [[0, 1]], [[0, 1]]),
        ],
        "unlikely padding": [([[[0, 1], [10000, -10000], [0, 0]]], [[0, 1, 1]], [[0, 1, 0]])],
        "a long answer": [([[[0, -20]] * 50], [[1] * 50], [[0] + [1] * 49])],
        "small terms that still count": [
            ([[[0, -gap], [0, 0]]], [[0, 0]], [[0, 1]]) for gap in PAST_CUT_OFFS
        ],
        "integers": [(np.array([TEXT]), [[1, 0, 1, 1]], [[0, 1, 1, 0]])],
        "float32": [
            (np.array([[[200, 199], [-200, -199], [0, 0]]], np.float32), [[0, 1, 0]], [[0, 1, 1]])
        ],
    },
    long_cases=[
        Drawn(mask=[np.arange(PAST_1024) % 4 > 0], C=3),
        Drawn(mask=[[0, 1]] * PAST_128, C=3),
        Drawn(mask=[[0, 1, 1]] * 2, C=PAST_128),
    ],
)
