import numpy as np

from drills.author import Array, Built, Drill, ListOf, Number
from drills.earlier import log_softmax

# Totals that are closer than this could be ranked either way by rounding.
CLOSE = 1e-7


def model(table):
    return lambda ids: table[sum(ids) % len(table)].copy()


def has_one_answer(table, prompt, width, max_tokens, end_id, alpha) -> str | None:
    if max(*prompt, end_id) >= len(table):
        return "every id must be below V"
    log_p = model(log_softmax(table))
    beams: list[tuple[float, list[int]]] = [(0.0, [])]
    for _ in range(max_tokens):
        ranked = [beam for beam in beams if beam[1][-1:] == [end_id]] + [
            (total + step, [*ids, token])
            for total, ids in beams
            if ids[-1:] != [end_id]
            for token, step in enumerate(log_p(prompt + ids).tolist())
        ]
        ranked.sort(reverse=True)
        if len(ranked) > width and ranked[width - 1][0] - ranked[width][0] < CLOSE:
            return "no two beams may tie for the last place"
        beams = ranked[:width]
    final = sorted(total / len(ids) ** alpha for total, ids in beams)
    if len(final) > 1 and final[-1] - final[-2] < CLOSE:
        return "no two beams may tie for the best"


def draw(rng: np.random.Generator) -> tuple:
    V = int(rng.integers(2, 6))
    prompt, (width, steps) = rng.integers(V, size=2).tolist(), rng.integers(1, 5, 2).tolist()
    table = rng.normal(size=(V, V)).round(2)
    return table, prompt, width, steps, int(rng.integers(V)), float(rng.choice([0, 0.5, 1]))


# The likeliest first token leads only to poor second ones.
TRAP = np.log([[0.1, 0.5, 0.4], [0.36, 0.33, 0.31], [0.04, 0.9, 0.06]]).round(2)
# Stopping at once is likelier than any long text, but not for each token.
SHORT = np.log([[0.45, 0.52, 0.03], [0.1, 0.7, 0.2], [0.65, 0.2, 0.15]]).round(2)
# After the first token, the rest is all but certain.
SURE = [[1, 2, -3], [-2, -1, 3], [-4, 2, -1]]
# The best text starts with the likeliest token, and goes on with the second likeliest.
FORK = [[-3, 2, -1, -2], [-3, 1, 0.8, -2], [0.1, 0, 0.2, 0.3], [-4, -3, -2, 4]]

DRILL = Drill(
    parameters={
        "next_logits": Built(Array("C C", dtypes=("float64",), called="V V"), model),
        "prompt": ListOf(Number(0, 999, whole=True)),
        "width": Number(1, 100, whole=True),
        "max_tokens": Number(1, 100, whole=True),
        "end_id": Number(0, 999, whole=True),
        "alpha": Number(0, 3),
    },
    rule=has_one_answer,
    generate=draw,
    returns=("tokens", "total"),
    long=0,
    cases={
        "one step": [([[0, 1], [2, 0]], [0], 2, 1, 0, 0)],
        "a greedy trap": [(TRAP, [0], width, 2, 0, 0) for width in (1, 2, 20)],
        "two survivors from one beam": [(FORK, [0], 2, 3, 0, 1)],
        "a prompt": [(TRAP, [2, 1, 2], 2, 3, 0, 0), (SHORT, [1, 0], 2, 2, 0, 0)],
        "a finished beam": [(SHORT, [0], 2, 3, 0, 0), (SHORT, [0], 1, 5, 0, 0)],
        "lengths": [(SHORT, [0], 2, 3, 0, alpha) for alpha in (0.4, 0.6, 1)],
        "a long text that is likeliest": [(SURE, [0], 2, 4, 0, 1)],
        "a finished beam is overtaken": [(TRAP, [1], 2, 4, 0, 2), (SHORT, [2], 3, 4, 0, 3)],
        "large logits": [(TRAP + 1000, [0], 2, 2, 0, 0)],
        "a long text": [([[0, 9, 1], [0, 1, 8], [0.5, 7, 2]], [0], 1, 70, 0, 1)],
    },
)
