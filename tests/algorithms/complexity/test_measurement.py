import json
from dataclasses import asdict

import pytest

from algorithms.complexity.measurement import Curve, Measurement, describe
from algorithms.complexity.trends import Trend

CURVE = Curve("reversed input", "steps", ((2, 4.0), (4, 16.0)))
QUADRATIC = Measurement("O(n^2)", "reversed input", "counted steps", (CURVE,), "")


def test_it_survives_json():
    assert Measurement.from_json(json.loads(json.dumps(asdict(QUADRATIC)))) == QUADRATIC


def test_a_claim_that_is_too_low_is_contradicted():
    assert describe(QUADRATIC, "O(n)", "O(n)") == (
        "You said O(n); on reversed input it grows as n². That is slower than the best, O(n)."
    )


def test_a_claim_that_is_too_high_is_not():
    assert "no input tried was that slow" in describe(QUADRATIC, "O(n^3)", None)


def test_a_claim_in_two_variables_can_agree():
    text = describe(QUADRATIC, "O(n*m)", "O(n^2)")
    assert "agrees" in text
    assert text.endswith("That is the best known.")


def test_not_knowing_is_said_with_its_cause():
    text = describe(Measurement(None, note="It ran too slowly."), "O(n)", "O(n)")
    assert "could not tell" in text
    assert text.endswith("It ran too slowly.")


def on_trees(balanced, chain):
    trends = (
        Trend("a balanced tree", balanced, {"n": "O(n)", "h": "O(log n)"}),
        Trend("a chain", chain, {"n": "O(n)", "h": "O(n)"}),
    )
    return Measurement("O(n)", space="O(n)", space_trends=trends)


def test_trends_survive_json():
    measured = on_trees("O(log n)", "O(n)")
    assert Measurement.from_json(json.loads(json.dumps(asdict(measured)))) == measured


def test_a_claim_about_space_is_tried_on_every_shape():
    recursion, queue = on_trees("O(log n)", "O(n)"), on_trees("O(n)", "O(1)")
    assert [recursion.space_order(claim) for claim in ("O(h)", "O(n)", "O(n^2)")] == [0, 0, -1]
    assert "You said O(log n) space; on a chain" in describe(recursion, "", None, "O(log n)")
    assert "You said O(h) space; on a balanced tree" in describe(queue, "", None, "O(h)")


@pytest.mark.parametrize(
    ("claim", "order"),
    [
        ("O(m*n)", 0),
        ("O(r*c)", 0),
        ("O(n^2)", 0),
        ("O(n)", 0),
        ("O(m + n)", 1),
        ("O(m*n log n)", -1),
    ],
)
def test_the_letters_of_a_claim_are_read_kindly(claim, order):
    trends = (
        Trend("a square grid", "O(n^2)", {"m": "O(n)", "n": "O(n)"}, "O(n^2)"),
        Trend("a tall grid", "O(n)", {"m": "O(n)", "n": "O(1)"}),
    )
    assert Measurement("O(n^2)", trends=trends).time_order(claim) == order


def test_exponentials_are_one_class_and_bits_are_constant():
    doubling = Measurement("O(2^n)")
    assert [doubling.time_order(c) for c in ("O(n*2^n)", "O(4^n)", "O(n^3)")] == [0, 0, 1]
    bits = Measurement("O(log n)", fixed_width=True)
    assert [bits.time_order(claim) for claim in ("O(1)", "O(log n)", "O(n)")] == [0, 0, -1]
