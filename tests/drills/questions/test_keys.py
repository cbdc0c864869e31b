"""Answers as people type them, against keys whose value is known."""

import math
from decimal import Decimal

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from drills.questions.keys import Choice, Count, Number, Row, Shape
from drills.questions.question import Question
from drills.questions.slips import slip

LOSS = Number(-math.log(0.7))
DIRECTION = Choice("up", ("up", "down", "same"))

# Spellings are separated by " | ".
RIGHT = [
    (LOSS, "0.357 | .36 | 0,357 | ,36 | 35.7% | 35,7 % | 36 percent | 3.6e-1 | 3.567E-01"),
    (LOSS, "≈0.36 | ~ .36 | about 0.36 | loss = 0.357 | 0.36 nats | 0.357NAT | +0.357 | 0.357."),
    (
        LOSS,
        "０．３５７ | 3.57 × 10⁻¹ | 3.57*10**-1 | 3.57x10^(-1) | 0·357 | 0.3566… | \u200b0.357 ",
    ),
    (LOSS, "0.35 | 0.37 | 0.356 | 0.358 | 0.35667494393873245 | np.float64(0.3567) | `0.357`"),
    (LOSS, "[0.357] | 5/14 | 1.07/3 | -ln(0.7) = 0.357 | 0.357 (approx) | 0.357, "),
    (LOSS, "0.357? | it is 0.357 | It's about 0.36 | 0.357 (rounded)"),
    (Number(1 / 3), "1/3 | 1 / 3 | ⅓ | 1 in 3 | 0.33 | 33% | 0.333333333333333333333333333333333"),
    (Number(-0.5), "−0.5 | -.5 | – 0.5 | -1/2 | -0,50 | (-0.5) | minus 0.5"),
    (Number(0.5), "0.5 | 50% | ½"),
    (Number(0), "0 | 0.0 | -0 | 0% | 0/3"),
    (Number(2), "2 | 2. | 2.00"),
    (Number(1.5377), "1,538 | 1.538 | 1,5"),
    (Number(1537.7), "1,538 | 1 538 | 1,537.7 | 1.537,7 | 1500 | 1540 | 1.5e3"),
    (Number(9.996), "10 | 10.0 | 9.99"),
    (Number(-math.inf), "-inf | −∞ | -Infinity"),
    (Count(1024), "1024 | 1,024 | 1 024 | 1_024 | 1024.0 | 1024 tokens"),
    (Count(2), "2 | two | Two tokens | token 2 | #2"),
    (
        Shape((2, 1)),
        "(2, 1) | 2,1 | 2x1 | 2 × 1 | 2 by 1 | [2 1] | （２，１） | shape (2,1) | (2, 1",
    ),
    (Shape((3,)), "(3,) | (3) | 3 | 3, | torch.Size([3])"),
    (Shape(()), "() | scalar"),
    (Shape(None), "error | ValueError | an error | It raises an error. | err"),
    (Shape(None), "ValueError: operands could not be broadcast | Error (3 meets 2)"),
    (Count(10), "ten | 10 positions"),
    (Row((0, 1, 0)), "[0, 1, 0] | 0 1 0 | 0,1,0 | 010 | array([0., 1., 0.]) | 0; 1; 0"),
    (Choice("yes"), "Y | yes | YES! | True | yes, it overflows | ｙ | 네"),
    (Choice("no"), "n | No. | false | no, it does not | no overflow"),
    (DIRECTION, "up | U | it goes up | higher | ↑ | rise | it gets bigger"),
    (Choice("same", DIRECTION.options), "s | stays the same | unchanged | no change"),
]
WRONG = [
    (LOSS, "0.34 | 0.38 | 0.342 | 0.372 | -0.357 | 3.57 | 0.357% | 1/3 | 0.40 | nan | inf"),
    (Number(0), "0.010 | 1.0"),
    (Number(0.002), "0.0030 | -0.0020"),
    (Number(-math.inf), "-800 | inf"),
    (Number(1537.7), "1400 | 1600 | 1479"),
    (Count(36), "35 | 37 | 36.5 | 40 | 4 | -36"),
    (Shape((2, 1)), "(2,) | (1, 2) | 21 | error | ()"),
    (Shape(None), "(2, 3)"),
    (Row((0, 1, 0)), "1 0 0 | 0 1 | 100"),
    (Choice("yes"), "no"),
    (DIRECTION, "down | same"),
]
UNCLEAR = [
    (LOSS, "0.4 | 0 | 4e-1 | 0.9 | 35.7 | 0.35659 | 0.51 bits | 0.3 or 0.4 | 1/0"),
    (LOSS, " | ? | 0.3.5 | 0.35 0.36 | 1½ | --0.357 | 3e99999 | " + "1" * 201),
    (LOSS, "0.355 | 0.359 | 0.350"),
    (Number(0.002), "0 | 0.00"),
    (Shape(None), "error or (2, 3)"),
    (Count(3), "a few | 2-3"),
    (Shape((2, 1)), "(N, 1) | 2.1 | a column | ,"),
    (Row((0, 1, 0)), "the second"),
    (Choice("yes"), "maybe | yes and no | no idea | 1"),
    (DIRECTION, "not up | doesn't go down | up or down"),
]


def mark(key, typed, *slips):
    return Question("", key, "", slips).mark(typed)


@pytest.mark.parametrize(
    ("status", "key", "spellings"),
    [
        (status, key, spellings)
        for status, table in [("right", RIGHT), ("wrong", WRONG), ("unclear", UNCLEAR)]
        for key, spellings in table
    ],
)
def test_spellings(status, key, spellings):
    assert [typed for typed in spellings.split(" | ") if mark(key, typed).status != status] == []


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0.4", "two significant"),
        ("35.7", "%"),
        ("0.51 bits", "nats"),
        ("0.360", "keep more digits"),
        ("", "Type an answer"),
    ],
)
def test_an_unclear_answer_is_told_why_and_not_told_the_answer(typed, cause):
    marking = mark(LOSS, typed)
    assert cause in marking.message
    assert "0.35" not in marking.message


@pytest.mark.parametrize(("value", "short", "full"), [(1, "1", "1.0"), (0, "0", "0.0")])
def test_one_digit_marks_nothing_even_when_it_is_exactly_a_slip(value, short, full):
    known = slip(value, "too-sure", "Too sure", "Look again.")
    assert mark(LOSS, short, known).status == "unclear"
    assert mark(LOSS, full, known).finding == known.finding


def test_a_slip_within_rounding_of_the_answer_makes_a_question_unfair():
    near, far = (slip(value, "code", "Title", "Advice.") for value in (0.375, 0.5))
    assert not Question("", LOSS, "", (near,)).is_fair()
    assert Question("", LOSS, "", (far,)).is_fair()


@given(st.floats(1e-6, 1e6), st.sampled_from("+-"), st.integers(2, 8), st.integers(-4, 4))
@settings(max_examples=150)
def test_right_means_within_one_in_the_last_place(size, sign, digits, offset):
    nearest = Decimal(f"{size:.{digits - 1}e}")
    typed = nearest + offset * Decimal(1).scaleb(nearest.as_tuple().exponent)
    # A tie may round either way, which leaves two steps open; and 10 − 1 has too few digits.
    assume(abs(offset) != 2 and typed.adjusted() == nearest.adjusted() < digits - 1)
    accepted = Number(float(f"{sign}{size}")).matches(f"{sign}{typed:f}")
    assert accepted == (abs(offset) <= 1)


PIECES = [*"0123456789.,-−+e%/:x×^*()[]=≈ ²½∞", "10", "999", "0" * 40, "9" * 40, "nan", "inf", "no"]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
@settings(max_examples=300)
def test_no_text_crashes_the_marking(typed):
    keys = [LOSS, Number(0), Number(math.nan), Count(3), Shape((2,)), Row((0, 1)), DIRECTION]
    assert all(mark(key, typed).message for key in keys)
