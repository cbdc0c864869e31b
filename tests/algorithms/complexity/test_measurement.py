import json
from dataclasses import asdict

from algorithms.complexity.measurement import Curve, Measurement, describe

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
