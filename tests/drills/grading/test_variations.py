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


def test_a_subclass_of_the_promised_error_passes():
    folder, source = edited("score_probability", "raise ValueError", "raise Missing")
    assert grade(folder, f"class Missing(ValueError): pass\n{source}", 0).passed


def test_a_fault_of_ordinary_batches_is_not_blamed_on_the_maximum():
    softmax = "np.exp(z - np.logaddexp.reduce(z, axis=1, keepdims=True))"
    body = f"return {softmax} - np.eye(z.shape[1])[t] / len(t)"
    assert codes(graded("cross_entropy_grad", "z, t", body))[0] == "one-row-only"


def test_a_sum_down_the_batch_is_not_blamed_on_the_shift():
    verdict = graded("softmax", "x", "e = np.exp(x - x.max())\nreturn e / e.sum(axis=0)")
    assert codes(verdict) == ["wrong-axis"]


@pytest.mark.parametrize("name", ["attention", "entropy", "softmax_regression_step"])
def test_a_by_product_beside_the_result_is_named(name):
    exercise = load_exercise(ROOT / "exercises" / name)
    wrapper = (
        f"inner = {name}\ndef {name}(*arguments):\n    result = inner(*arguments)\n"
        "    return (*(result if type(result) is tuple else [result]), np.ones((7, 7)))"
    )
    verdict = grade(exercise.folder, f"{exercise.reference}\n{wrapper}", 0)
    assert codes(verdict)[0] == "extra-result"


def test_the_example_keeps_the_numbers_that_show_the_mistake():
    body = "return np.max(X @ W1 + b1, 0) @ W2 + b2"
    example = graded("relu_network", "X, W1, b1, W2, b2", body).example
    assert example.expected.strip("[]") != example.got.strip("[]")


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("x.max(dim=-1)", "axis="),
        ("x.masked_fill_(x > 0, 0)", "np.where"),
        ("np.softmax(x)", "Write it out"),
        ("x.size(-1)", "x.shape[-1]"),
        ("np.zeros(2, 3)", "one tuple"),
        ("float(x)", "one number"),
        ("max(x, 0)", "np.maximum"),
        ("np.partition(x, 999)", "position"),
        ("x[x]", "index"),
        ("math.exp(1)", "import"),
    ],
)
def test_a_crash_over_spelling_is_put_in_plain_words(expression, words):
    assert words in " ".join(graded("softmax", "x", f"return {expression}").notes)


@pytest.mark.parametrize(
    ("name", "text", "result"),
    [
        ("softmax_temperature", "[1, 2, 3], T = 2\n→ [0.1863, 0.3072, 0.5065]", "[0.1863, "),
        ("label_smoothing", "[[1000, 0]], [0], ε = 0.1", "50"),
        ("dpo_loss", "[-12], [-11], [-14], [-10], β = 0.1 → 0.5544", "0.5544"),
    ],
)
def test_a_statements_example_can_be_pasted(name, text, result):
    exercise = load_exercise(ROOT / "exercises" / name)
    assert try_input(exercise.folder, exercise.reference, text).example.got.startswith(result)
