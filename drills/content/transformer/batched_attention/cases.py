import numpy as np

from drills.author import Array, Drawn, Drill, Floats


class Broadcasting(Array):
    """An axis of length 1, or a leading one, is tied to no other array's."""

    def axes_of(self, value: np.ndarray) -> tuple[str, ...]:
        names = (*"_" * value.ndim, *self.names)[-value.ndim :]
        return tuple("_" if n == 1 else name for name, n in zip(names, value.shape, strict=True))


def fits(Q, K, V, mask) -> str | None:
    scores = (*Q.shape[:-1], K.shape[-2])
    pairs = zip(mask.shape[::-1], scores[::-1], strict=False)
    if mask.ndim > len(scores) or any(ours not in (1, theirs) for ours, theirs in pairs):
        return f"the mask must broadcast to {scores}"
    return None if mask.any(axis=-1).all() else "every query must see at least one key"


def heads(*shape: int) -> np.ndarray:
    return np.sin(np.arange(np.prod(shape))).round(1).reshape(shape)


CAUSAL = np.tri(3, dtype=bool)
PADDING = [[[[True, True, False]]], [[[False, True, True]]]]
VALUES = [[1, 0], [0, 1], [5, 5]]
FIRST_TWO = [[True, True, False]]

DRILL = Drill(
    parameters={
        "Q": Floats("... T h", scale=0.5),
        "K": Floats("... S h", scale=0.5),
        "V": Floats("... S hv"),
        "mask": Broadcasting("T S", "mask"),
    },
    rule=fits,
    returns=("out", "weights"),
    keeps_dtype=True,
    cases={
        "one head": [Drawn(Q=heads(3, 4), K=heads(3, 4)[::-1], V=VALUES, mask=CAUSAL)],
        "batches and heads": [Drawn(Q=heads(2, 2, 3, 4), hv=2, mask=CAUSAL)],
        "more keys than queries": [Drawn(Q=heads(2, 2, 4), hv=5, mask=CAUSAL[1:])],
        "a mask for each text": [Drawn(Q=heads(2, 2, 3, 2), mask=PADDING)],
        "one mask for every query": [Drawn(Q=heads(2, 2), mask=[True, False, True])],
        "large scores": [
            ([[1], [-1]], [[1000], [1001], [0]], VALUES, FIRST_TWO),
            ([[[1]], [[-1]]], [[[1000], [1001], [0]]] * 2, [VALUES] * 2, FIRST_TWO),
        ],
        "a large hidden score": [([[1]], [[1], [2], [5000]], VALUES, FIRST_TWO)],
        "very low scores": [([[1]], [[-1e12], [-2e12], [0]], VALUES, FIRST_TWO)],
        "float32": [Drawn("float32", mask=CAUSAL)],
        "a long text": [Drawn(Q=heads(110, 2), hv=2, mask=np.tri(110, dtype=bool))],
    },
)
