from collections.abc import Callable
from typing import Any

import numpy as np

from drills.author import Built, Choice, Drill, ListOf, Number, Tolerance, Tuple, peak_memory

VOCAB_SIZE, WIDTH, HIDDEN = 10, 4, 6
ID = Number(0, VOCAB_SIZE - 1, whole=True)
TEXTS = ListOf(ListOf(ID, shortest=0), length="B")
TEMPLATE = (1, 2, 0)
MODELS = {"one block": (1, "float64"), "two blocks": (2, "float64"), "float32": (1, "float32")}


def model(kind: tuple[int, str]) -> dict[str, np.ndarray]:
    (blocks, dtype), rng = kind, np.random.default_rng(0)
    block: dict = dict.fromkeys(("Wq", "Wk", "Wv", "Wo"), (WIDTH, WIDTH))
    block |= {"W_gate": (WIDTH, HIDDEN), "W_up": (WIDTH, HIDDEN), "W_down": (HIDDEN, WIDTH)}
    block |= {"attention_gain": (WIDTH,), "swiglu_gain": (WIDTH,)}
    shapes: dict = {"embedding": (VOCAB_SIZE, WIDTH), "unembedding": (WIDTH, VOCAB_SIZE)}
    shapes |= {f"{n}.{name}": shape for n in range(blocks) for name, shape in block.items()}
    shapes["final_gain"] = (WIDTH,)
    return {
        name: rng.uniform(-1, 1, shape).round(2).astype(dtype) for name, shape in shapes.items()
    }


def draw(rng: np.random.Generator) -> tuple:
    chats = rng.integers(1, 5)
    prompts, answers = (
        [rng.integers(3, VOCAB_SIZE, rng.integers(1, 4)).tolist() for _ in range(chats)]
        for _ in range(2)
    )
    return prompts, answers, TEMPLATE, "one block", 2, int(rng.integers(1, 4))


def microbatches_save_memory(sft_step: Callable, *arguments: Any) -> str | None:
    prompts, _, template, params, heads, _ = arguments
    if len(prompts) < 8 or max(map(len, prompts)) < 30:
        return None

    def memory(chats: list[list[int]]) -> int:
        return peak_memory(lambda: sft_step(chats, [[3]] * len(chats), template, params, heads, 1))

    if (times := memory(prompts) / memory([max(prompts, key=len)])) > len(prompts) / 3:
        return f"In microbatches of 1, these chats take {times:.0f} times the memory of one chat."
    return None


PROMPTS, ANSWERS = [[5], [6, 3], [4]], [[7, 8, 3], [9], [5, 5]]

DRILL = Drill(
    parameters={
        "prompts": TEXTS,
        "answers": TEXTS,
        "template": Tuple(ID, ID, ID),
        "params": Built(Choice(MODELS), model),
        "heads": Number(1, 2, whole=True),
        "microbatch_size": Number(1, 10_000, whole=True),
    },
    returns=("loss", "grads"),
    generate=draw,
    keeps_dtype=True,
    long=0,
    # The dtype is hidden inside a model's name, so one tolerance has to suit both.
    tolerance=Tolerance(1e-4, 1e-5),
    checks={"microbatches-ignored": microbatches_save_memory},
    cases={
        "one chat": [([[5]], [[7, 8]], TEMPLATE, "one block", 2, 1)],
        "one microbatch": [(PROMPTS, ANSWERS, TEMPLATE, "one block", 1, 8)],
        "unequal microbatches": [(PROMPTS, ANSWERS, TEMPLATE, "two blocks", 2, n) for n in (1, 2)],
        "an empty answer": [([[0], [1]], [[], [2]], (7, 8, 9), "one block", 2, 1)],
        "long prompts": [([[4] * 34] * 12, [[5]] * 11 + [[6] * 34], TEMPLATE, "one block", 2, 7)],
        "many chats": [(PROMPTS * 35, ANSWERS * 35, TEMPLATE, "one block", 2, 50)],
        "float32": [(PROMPTS, ANSWERS, TEMPLATE, "float32", 2, 2)],
    },
)
