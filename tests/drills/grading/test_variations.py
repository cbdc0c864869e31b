"""Solutions that differ from every known one: in a constant, a tie, a wrapper or a second fault."""

import pytest

from drills.grading.judge import grade, try_input
from drills.harness.exercise import load_exercise
from tests.drills.exercises.test_every_drill import ROOT
from tests.drills.grading.test_judge import codes, graded


def edited(name, old, new):
    exercise = load_exercise(ROOT / "exercises" / name)
    assert old in exercise.reference
    return exercise.folder, exercise.reference.replace(old, new)


@pytest.mark.parametrize(
    ("name", "old", "new", "code"),
    [
        ("masked_softmax", "-np.inf", "-999", "small-mask-value"),
        ("attention", "-np.inf", "-500", "small-mask-value"),
        ("kl_divergence", "q[happens]", "q[happens] + 1e-9", "large-eps"),
        ("score_probability", "raise ValueError", "raise KeyError", "missing-error"),
        ("score_probability", "raise ValueError", "return ValueError", "missing-error"),
    ],
)
def test_a_mistake_is_named_whatever_its_details(name, old, new, code):
    assert codes(grade(*edited(name, old, new), 0)) == [code]


def test_a_missing_error_does_not_hide_another_mistake():
    body = "return np.exp(value) / np.exp(scores).sum()"
    verdict = graded("score_probability", "scores, value", body)
    assert codes(verdict) == ["no-shift", "missing-error"]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("masked_softmax", "-np.inf", "-1e9"),
        ("top_k", "np.argsort(-probs)", "np.argsort(probs)[::-1]"),
        ("top_p", "np.argsort(-probs)", "np.argsort(probs)[::-1]"),
        ("online_softmax", "return maxima, totals", "return np.array([maxima, totals])"),
    ],
)
def test_another_right_answer_passes(name, old, new):
    assert grade(*edited(name, old, new), 0).passed


def test_top_p_forgives_a_boundary_only_where_rounding_decides_it():
    inclusive = edited("top_p", "< threshold", "<= threshold")
    assert try_input(*inclusive, "[0.5, 0.3, 0.2], 0.8").passed
    assert not try_input(*inclusive, "[0.5, 0.25, 0.25], 0.75").passed
