"""Reading ahead through a correct mask

Eight tokens attend to one another under a causal mask. Then the last token is changed. A cell
counts the seven earlier tokens whose output changes too, which should be none.

- **bad-split** splits the heads by reshape alone, and merges them properly.
- **both-bad** splits and merges by reshape alone.
- **right** swaps the axes both times.

Every shape is right in all three, and so is the mask.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep, Table

type Split = Callable[[Array, int], Array]

TOKENS, HEAD_WIDTH = 8, 4


def reshaped(x: Array, heads: int) -> Array:
    return x.reshape(1, heads, TOKENS, HEAD_WIDTH)


def attended(x: Array, split: Split, heads: int, swap_back: bool) -> Array:
    each = split(x, heads)
    out, _ = drill.batched_attention(each, each, each, np.tri(TOKENS, dtype=bool))
    return np.asarray(out.swapaxes(1, 2) if swap_back else out).reshape(TOKENS, -1)


def leaks(split: Split, heads: int, swap_back: bool = True) -> int:
    x = np.random.default_rng(0).normal(size=(1, TOKENS, heads * HEAD_WIDTH))
    before = attended(x, split, heads, swap_back)
    x[0, -1] += 1
    moved = np.abs(attended(x, split, heads, swap_back) - before).max(axis=-1)
    return int((moved[:-1] > 1e-12).sum())


def judge(result: float) -> tuple[int, str]:
    return int(result), "none" if result == 0 else "some" if result < TOKENS - 1 else "all"


def conclude(table: Table) -> Conclusion:
    heads = int(table.largest_input)
    count = leaks(reshaped, heads)
    return {"tokens_that_see_ahead": count}, (
        f"With heads = {heads}, a bad split shows the last token to {count} of the earlier ones. "
        "The mask orders a head's rows, and after a bare reshape those rows are not tokens. With "
        "both steps wrong nothing leaks, but a head sees only its own stretch of the text. So "
        "test for leaks with several heads, and compare values too."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("heads", "Heads", "1, 2, 4, 8, 12", low=1, high=64, whole=True),
    variants={
        "bad-split": lambda heads: leaks(reshaped, heads),
        "both-bad": lambda heads: leaks(reshaped, heads, swap_back=False),
        "right": lambda heads: leaks(drill.split_heads, heads),
    },
    judge=judge,
    question="After a bad split, how many of the earlier tokens can see the last one?",
    statuses={"none": "Not one", "some": "From one to six", "all": "All seven"},
    conclude=conclude,
    drill="split-heads",
    yours=lambda function, heads: leaks(function, heads),
)
