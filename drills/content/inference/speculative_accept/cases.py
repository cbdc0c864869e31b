import numpy as np

from drills.author import Array, Drill

DRAFT = [[0.6, 0.3, 0.1], [0.2, 0.7, 0.1], [0.1, 0.1, 0.8]]
TARGET = [[0.3, 0.4, 0.3], [0.5, 0.2, 0.3], [0.15, 0.25, 0.6], [0.7, 0.1, 0.2]]
DOUBLE = ("float64",)


def could_be_drawn(tokens, draft, target, uniforms) -> str | None:
    q, p = (rows[np.arange(len(tokens)), tokens] for rows in (draft, target))
    if (q == 0).any() or (uniforms == 1).any():
        return "each token needs a draft probability above 0, and a uniform below 1"
    if ((abs(uniforms * q - p) < 1e-12) & (p > 0)).any():
        return "no uniform may equal its ratio, where rounding would decide"


def draw(rng: np.random.Generator) -> tuple:
    K, V = rng.integers(1, 5), rng.integers(2, 6)
    rows = (rng.multinomial(20 - V, np.ones(V) / V, 2 * K + 1) + 1) / 20
    return rng.integers(V, size=K), rows[:K], rows[K:], rng.integers(100, size=K) / 101


DRILL = Drill(
    parameters={
        "tokens": Array("K", "indices"),
        "draft": Array("K C", "distribution", dtypes=DOUBLE, called="K V"),
        "target": Array("L C", "distribution", dtypes=DOUBLE, called="K+1 V"),
        "uniforms": Array("K", "probabilities", dtypes=DOUBLE),
    },
    axes={"L": "K + 1"},
    rule=could_be_drawn,
    generate=draw,
    returns=("count", "probs"),
    long=0,
    cases={
        "all accepted": [([0, 1, 2], DRAFT, TARGET, [0.4, 0.25, 0.7])],
        "the first rejected": [([0, 1, 2], DRAFT, TARGET, [0.6, 0.1, 0.1])],
        "a later one rejected": [
            ([0, 1, 2], DRAFT, TARGET, uniforms) for uniforms in ([0.1, 0.5, 0.1], [0.1, 0.1, 0.8])
        ],
        "the target likes it more": [([2, 0, 1], DRAFT, TARGET, [0.99, 0.99, 0.99])],
        "equal models": [([0, 1, 2], TARGET[:3], TARGET, [0.9, 0.9, 0.9])],
        "a forbidden token": [([0], [[0.5, 0.5, 0]], [[0, 0.7, 0.3], [1, 0, 0]], [0])],
        "a long draft": [([0] * 70, DRAFT[:1] * 70, TARGET[:1] * 71, [0.1] * 68 + [0.9] * 2)],
    },
)
