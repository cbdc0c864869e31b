"""Where do the weights live?

A model has GPT-2's vocabulary of 50,257 tokens, one tied table and 12 blocks. SwiGLU's hidden width
is 8/3 of the model's. A cell shows one part's share of all the weights.

- **attention** is the four matrices of every block: the part that the Transformer is famous for.
- **swiglu** is the other three.
- **table** is the embedding table.

At a width of 768, this is the size of GPT-2 small.
"""

from collections.abc import Callable

from drills import earlier as drill
from drills.experiments.author import Conclusion, Experiment, Number, Sweep, Table

type Counter = Callable[[int, int, int, int, bool], int]


def hidden(width: int) -> int:
    return round(8 * width / 3)


def total(count: Counter, width: int, blocks: int, vocabulary: int) -> int:
    return count(vocabulary, width, hidden(width), blocks, True)


def attention(width: int, blocks: int, vocabulary: int) -> float:
    return blocks * 4 * width**2 / total(drill.count_parameters, width, blocks, vocabulary)


def swiglu(width: int, blocks: int, vocabulary: int) -> float:
    weights = blocks * 3 * width * hidden(width)
    return weights / total(drill.count_parameters, width, blocks, vocabulary)


def table_share(count: Counter, width: int, blocks: int, vocabulary: int) -> float:
    return vocabulary * width / total(count, width, blocks, vocabulary)


def judge(result: float) -> tuple[float, str]:
    if result < 0.2:
        return result, "sliver" if result < 0.05 else "minor"
    return result, "large" if result < 0.5 else "most"


def conclude(table: Table, blocks: int, vocabulary: int) -> Conclusion:
    width = int(table.largest_input)
    weights = total(drill.count_parameters, width, blocks, vocabulary)
    return {"weights_at_the_largest_width": weights}, (
        f"At a width of {width:,}, attention holds {attention(width, blocks, vocabulary):.0%} of "
        f"{weights:,} weights. It can never pass a third, since SwiGLU is twice its size. The "
        "table grows with the width and the blocks with its square, so narrow models are mostly "
        "table, and wide ones mostly SwiGLU."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("width", "Width", "48, 192, 768, 3072, 12288", low=3, high=100_000, whole=True),
    settings={
        "blocks": Number("Blocks", 12, low=1, high=1000, whole=True),
        "vocabulary": Number("Tokens in the vocabulary", 50_257, low=1, high=1_000_000, whole=True),
    },
    variants={
        "attention": attention,
        "swiglu": swiglu,
        "table": lambda width, blocks, vocabulary: table_share(
            drill.count_parameters, width, blocks, vocabulary
        ),
    },
    judge=judge,
    question="What share of the weights is in attention at each width?",
    statuses={
        "sliver": "Under 5%",
        "minor": "From 5% to 20%",
        "large": "From 20% to a half",
        "most": "A half or more",
    },
    conclude=conclude,
    drill="count-parameters",
    yours=lambda function, width, blocks, vocabulary: table_share(
        function, width, blocks, vocabulary
    ),
    log_x=True,
)
