import numpy as np

from drills.author import Drill, Number, Size
from drills.grading.tiny_gpt import GPT, chats, tiny_gpt

MODEL, REFERENCE = tiny_gpt(0), tiny_gpt(1)
ONE = ([[0]], [[1]], [[True]]), ([[0]], [[2]], [[True]])
TWO = (
    ([[0, 1, 2], [2, 0, 1]], [[1, 2, 0], [0, 1, 1]], [[False, True, True], [False, True, False]]),
    ([[0, 1], [2, 0]], [[1, 1], [0, 2]], [[False, True], [True, True]]),
)
CERTAIN = MODEL | {"unembedding": 3000 * MODEL["unembedding"]}


def drawn(pairs: int, length: int) -> list[tuple]:
    ids = np.random.default_rng(0).integers(3, size=(2, 2, pairs, length))
    return [(inputs, targets, np.full((pairs, length), True)) for inputs, targets in ids]


def usable(chosen, rejected, params, ref_params, heads, beta, sft_weight):
    if not chosen[2].any():
        return "The mask of chosen must keep at least one token."
    if len(params["embedding"]) < 2:
        return "The model must have at least two tokens."


def leaving_out_a_weight_of_zero(dpo_step, *arguments):
    return dpo_step(*arguments) if arguments[-1] else dpo_step(*arguments[:-1])


DRILL = Drill(
    parameters={
        "chosen": chats("B T"),
        "rejected": chats("B U"),
        "params": GPT,
        "ref_params": GPT,
        "heads": Size("H"),
        "beta": Number(0.001, 10, usual=(0.5, 0.1, 2)),
        "sft_weight": Number(0, 10, usual=(0, 1, 0.3)),
    },
    axes={"D": "H * 2 * pairs", "H": (1, 2), "pairs": (1,), "V": (3,), "F": (2, 3)},
    rule=usable,
    long=0,
    script=leaving_out_a_weight_of_zero,
    returns=("loss", "grads"),
    keeps_dtype=True,
    cases={
        "the model is its reference": [(*ONE, MODEL, MODEL, 1, 0.5, 0)],
        "one pair": [(*ONE, MODEL, REFERENCE, 2, 0.5, 0)],
        "two pairs": [(*TWO, MODEL, REFERENCE, 2, 0.5, 0)],
        "an SFT term": [(*TWO, MODEL, REFERENCE, 2, 0.1, 0.7)],
        "huge margins": [(*pair, CERTAIN, REFERENCE, 1, 2, 0) for pair in (ONE, ONE[::-1])],
        "long answers": [(*drawn(1, 70), MODEL, REFERENCE, 1, 0.1, 1)],
        "many pairs": [(*drawn(35, 1), MODEL, REFERENCE, 1, 0.5, 1)],
        "float32": [(*TWO, tiny_gpt(0, 2, "float32"), tiny_gpt(1, 2, "float32"), 2, 0.5, 1)],
    },
)
