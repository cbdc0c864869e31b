from collections.abc import Callable

import numpy as np

from drills.author import Drill, ListOf, Number, Tuple

ID = Number(0, 1_000_000, whole=True)
TEXTS = ListOf(ListOf(ID, shortest=0), length="B")
TEMPLATE = (1, 2, 0)


def draw(rng: np.random.Generator, size: int) -> tuple:
    chats = rng.integers(1, 5)
    prompts, answers = (
        [rng.integers(3, 20, rng.integers(1, size + 3)).tolist() for _ in range(chats)]
        for _ in range(2)
    )
    return prompts, answers, tuple(rng.permutation(3).tolist())


def can_index(sft_batch: Callable, *arguments: object) -> str | None:
    """Equal values are not enough: a mask of 0 and 1 would pick rows, and floats pick nothing."""
    found = sft_batch(*arguments)
    first, second, mask = (np.asarray(array).dtype for array in found)
    if {first.kind, second.kind} - {"i", "u"}:
        return f"inputs and targets must hold ints. Yours hold {first} and {second}."
    return None if mask.kind == "b" else f"mask must hold bools. Yours holds {mask}."


DRILL = Drill(
    parameters={"prompts": TEXTS, "answers": TEXTS, "template": Tuple(ID, ID, ID)},
    returns=("inputs", "targets", "mask"),
    generate=draw,
    long=0,
    checks={"wrong-dtype": can_index},
    cases={
        "one chat": [([[5, 6]], [[7, 8]], TEMPLATE)],
        "chats of different lengths": [([[5], [6, 4, 3]], [[7], [9, 8]], TEMPLATE)],
        "a long prompt and a long answer": [([[5, 6, 7], [3]], [[4], [7, 8, 9]], TEMPLATE)],
        "another template": [([[0], [1, 2]], [[3], [4, 0]], (100_257, 100_258, 50_256))],
        "empty texts": [([[5], []], [[], [6, 7]], TEMPLATE), ([[]], [[]], TEMPLATE)],
        "the template's ids in a text": [([[5, 2, 0, 6], [1]], [[7], [2, 0, 1, 8]], TEMPLATE)],
        "many long chats": [([[5] * n for n in range(40)], [[6, 7]] * 39 + [[8] * 40], TEMPLATE)],
    },
)
