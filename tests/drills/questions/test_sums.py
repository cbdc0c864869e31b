import math
import random

import pytest

from drills.core.errors import Refused
from drills.questions.keys import Count, Number


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("exp(1.5) / 7.2", math.exp(1.5) / 7.2),
        ("e² / (e² + 1)", 1 / (1 + math.exp(-2))),
        ("(1 + 2) / (3 + 4)", 3 / 7),
        ("−ln 0.7", -math.log(0.7)),
        ("2 ln 2", math.log(4)),
        ("1/√2", 0.5**0.5),
        ("np.log2(8) × 0.5", 1.5),
        ("2e-3 * 4", 0.008),
        ("loss = 0.9^10", 0.9**10),
    ],
)
def test_a_sum_is_worked_out(typed, value):
    assert Number(value).matches(typed)
    assert not Number(value * 1.1).matches(typed)


def test_a_count_may_be_a_product():
    assert Count(32_768).matches("2 x 128 x 128")
    assert Count(3).matches("0.1 * 30")


@pytest.mark.parametrize("typed", ["9^9^9", "ln(0)", "1/(2-2)", "e.real", "open(1)", "exp", "1; 2"])
def test_what_has_no_value_is_refused(typed):
    with pytest.raises(Refused, match="one number"):
        Number(1).matches(typed)


def test_any_jumble_is_marked_or_refused():
    rng = random.Random(0)
    pieces = [*"0129.()+-*/^ e", "ln", "exp", "√", "1e308", " if ", "j", "not "]
    for _ in range(1000):
        try:
            assert not Number(math.tau).matches("".join(rng.choices(pieces, k=rng.randint(1, 8))))
        except Refused as refusal:
            assert str(refusal).endswith(".")
