"""What questions are made of: calculator-sized numbers, and arithmetic written out."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

from drills.questions.calculator import logsumexp, sigmoid, softmax


def distribution(rng: Random, size: int, parts: int = 20) -> list[float]:
    """Different positive probabilities that sum to 1, each a multiple of 1 / parts."""
    while True:
        cuts = [0, *sorted(rng.sample(range(1, parts), size - 1)), parts]
        shares = [high - low for low, high in pairwise(cuts)]
        if len(set(shares)) == size:
            return [share / parts for share in shares]


def probabilities(rng: Random, size: int) -> list[float]:
    """Different multiples of 0.05, strictly between 0 and 1."""
    return [share / 20 for share in rng.sample(range(1, 20), size)]


def one_hot(index: int, size: int) -> list[int]:
    return [int(place == index) for place in range(size)]


def num(value: float) -> str:
    """Four significant digits, or six in the thousands, so that a large score keeps its gaps."""
    return _digits(value).replace("-", "−")


def term(value: float) -> str:
    """A number that follows an operator, in brackets if it is negative."""
    return f"({num(value)})" if value < 0 else num(value)


def row(values: Iterable[float]) -> str:
    """A list as Python would read it."""
    return f"[{', '.join(map(_digits, values))}]"


def added(values: Iterable[float]) -> str:
    return " + ".join(map(num, values)).replace("+ −", "− ")


def lines(*parts: str) -> str:
    """Prose and indented arithmetic, with a blank line wherever one gives way to the other."""
    text = parts[0]
    for before, part in pairwise(parts):
        text += "\n" if before.startswith(" ") and part.startswith(" ") else "\n\n"
        text += part
    return text


def _exp_and_sum(scores: Sequence[float]) -> tuple[str, str]:
    terms = [math.exp(score) for score in scores]
    return f"  exp({row(scores)}) = {row(terms)}", f"  {added(terms)} = {num(sum(terms))}"


def softmax_steps(scores: Sequence[float], index: int) -> tuple[str, ...]:
    share = f"{num(math.exp(scores[index]))} / {num(sum(map(math.exp, scores)))}"
    return *_exp_and_sum(scores), f"  {share} = {num(softmax(scores)[index])}"


def logsumexp_steps(scores: Sequence[float]) -> tuple[str, ...]:
    peak = max(scores)
    shifted = [score - peak for score in scores]
    total = f"{num(peak)} + ln {num(sum(map(math.exp, shifted)))}"
    return *_exp_and_sum(shifted), f"  {total} = {num(logsumexp(scores))}"


def sigmoid_step(x: float) -> str:
    fraction = f"1 / (1 + exp({num(-x)})) = 1 / {num(1 + math.exp(-x))}"
    return f"  σ({num(x)}) = {fraction} = {num(sigmoid(x))}"


def _digits(value: float) -> str:
    return f"{round(value, 12) + 0.0:.{6 if 1000 <= abs(value) < 1e6 else 4}g}"
