"""A product of probabilities, or a sum of logs

The probability of a text is the product of its tokens' probabilities. Give each of the `tokens`
the same probability `p`, 0.1 to begin with, in float32, whose smallest positive number is about
10⁻⁴⁵. A cell shows the text's log-probability.

- **product** multiplies the probabilities, and takes one log at the end.
- **log-sum** takes each log, and adds them up in float32 or wider.

Afterwards, try p = 0.9 on a few thousand tokens: it fails in another way.
"""

import numpy as np

from drills.experiments.author import Array, Conclusion, DType, Experiment, Number, Sweep, dtypes

LONGEST = 100_000


def products(tokens: int, p: float, dtype: DType) -> Array:
    return np.full(tokens, p, dtype).cumprod()


def product(tokens: int, p: float, dtype: DType) -> float:
    return float(np.log(products(tokens, p, dtype)[-1]))


def log_sum(tokens: int, p: float, dtype: DType) -> float:
    logs = np.log(np.full(tokens, p, dtype))
    return float(logs.sum(dtype=np.promote_types(dtype, np.float32)))


def answer(tokens: int, p: float, dtype: DType) -> tuple[Array, Array, Array]:
    """Logits, tokens and mask for a one-token prompt, and an answer that always says token 0."""
    stored = float(dtype.type(p))
    scores = np.log([stored, 1 - stored]).astype(np.promote_types(dtype, np.float32))
    positions = np.arange(tokens + 1)[None]
    return np.tile(scores, (1, tokens + 1, 1)), np.zeros_like(positions), positions > 0


def judge(result: float, tokens: int, p: float, dtype: DType) -> tuple[float, str]:
    if np.isinf(result):
        return result, "zero"
    true = tokens * np.log(float(dtype.type(p)))
    return result, "ok" if abs(result / true - 1) <= 0.01 else "off"


def conclude(p: float, dtype: DType) -> Conclusion:
    trail = products(LONGEST, p, dtype).astype(float)
    floor, reached = trail[-1], int(trail.argmin()) + 1
    fate = (
        f"sticks at {floor:.3g} from token {reached:,} on, as each product rounds back to it"
        if floor
        else f"is exactly 0 from token {reached:,} on"
    )
    return {"first_zero": None if floor else reached, "first_stuck": reached if floor else None}, (
        f"In {dtype} with p = {p:g}, the product {fate}. All longer texts then look equally "
        "likely, while the sum of logs still tells them apart."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "tokens",
        "The length of the text",
        "5, 20, 40, 50, 200, 2000",
        low=1,
        high=LONGEST,
        whole=True,
        most=100,
    ),
    settings={
        "dtype": dtypes("float32"),
        "p": Number("The probability of each token", 0.1, low=1e-6, high=0.99),
    },
    variants={"product": product, "log-sum": log_sum},
    judge=judge,
    question="What becomes of the product for a text of each length?",
    statuses={
        "ok": "Its log is within 1% of the true one",
        "off": "Its log is finite, but further off",
        "zero": "The product is 0, and its log is −inf",
    },
    conclude=conclude,
    labels={
        "first_zero": "tokens until the product is 0",
        "first_stuck": "tokens until the product sticks",
    },
    drill="sequence-log-prob",
    yours=lambda function, tokens, p, dtype: function(*answer(tokens, p, dtype)),
    log_x=True,
)
