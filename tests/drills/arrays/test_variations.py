"""Solutions that differ from every known one: in a constant, a tie, a wrapper or a second fault."""

import shutil

import pytest

from drills.core.exercise import load_exercise
from drills.core.judge import grade, try_input
from tests.content import folder_of
from tests.drills.arrays.test_judge import ROW, codes, graded, written


def edited(name, old, new):
    exercise = load_exercise(folder_of(name))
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


def test_a_fault_in_the_branch_for_batches_is_not_blamed_on_the_axis():
    body = (
        "z = x / (temperature if x.ndim == 1 else 1)\n"
        "e = np.exp(z - z.max(-1, keepdims=True))\n"
        "return e / e.sum(-1, keepdims=True)"
    )
    assert codes(graded("softmax_temperature", "x, temperature", body)) == ["wrong-temperature"]


@pytest.mark.parametrize("name", ["attention", "entropy", "softmax_regression_step"])
def test_a_by_product_beside_the_result_is_named(name):
    exercise = load_exercise(folder_of(name))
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
    exercise = load_exercise(folder_of(name))
    assert try_input(exercise.folder, exercise.reference, text).example.got.startswith(result)


BCE = "t = np.where(y == 1, -z, z).astype(float)\nreturn np.mean({})"
DPO = "t = -beta * (a - b - c + d)\nreturn np.mean({})"
SHIFTED = f"top = x.max({ROW})\nz = (x - top).astype(float)\n"
SHIFTED += f"log = np.log((np.exp(z) * (z >= -CUT)).sum({ROW}))\n"
MASKED = f"z = {{}}\ne = np.exp(z - z.max({ROW}))\np = e / e.sum({ROW})\nreturn {{}}"
ABOVE = "np.where(t > CUT, t, np.logaddexp(0, t))"
BELOW = "np.where(t < -CUT, 0, np.logaddexp(0, t))"
SIGMOID = "p = np.exp(-np.logaddexp(0, -x.astype(float)))\n"


@pytest.mark.parametrize(
    ("name", "parameters", "body", "too_early", "harmless"),
    [
        ("bce_logits", "z, y", BCE.format(ABOVE), (5, 10), 15),
        ("bce_logits", "z, y", BCE.format(BELOW), (10, 15, 20), 30),
        ("dpo_loss", "a, b, c, d, beta", DPO.format(ABOVE), (5, 10), 15),
        ("dpo_loss", "a, b, c, d, beta", DPO.format(BELOW), (10, 15, 20), 30),
        ("sigmoid", "x", SIGMOID + "return np.where(x > CUT, 1, p)", (5, 10, 12), 15),
        ("log_softmax", "x", SHIFTED + "return z - log", (10, 15, 20), 30),
        ("logsumexp", "x", SHIFTED + "return (top + log)[..., 0]", (10, 15, 20), 30),
    ],
    ids=range(7),
)
def test_a_cut_off_fails_only_where_it_breaks_the_tolerance(
    name, parameters, body, too_early, harmless
):
    for cut in (*too_early, harmless):
        verdict = graded(name, parameters, body.replace("CUT", str(cut)))
        assert verdict.passed == (cut == harmless), cut
        assert set(codes(verdict)) <= {"early-cut-off", "clipped-input"}, cut


@pytest.mark.parametrize(
    ("name", "parameters", "body", "named"),
    [
        (
            "label_smoothing",
            "x, t, e",
            "e, x = e or 0.1, x.astype(float)\nhit = x[range(len(t)), t]\n"
            "return np.mean(np.logaddexp.reduce(x, 1) - (1 - e) * hit - e * x.mean(1))",
            ["wrong-condition"],
        ),
        *(
            ("dpo_loss", "a, b, c, d, beta", DPO.format(losses), ["rounded"])
            for losses in (
                "np.logaddexp(0, t).astype(np.float16)",
                "np.logaddexp(0, t).astype(np.float16).astype(float)",
                "np.logaddexp(0, t).round(4)",
            )
        ),
        *(
            ("masked_softmax", "s, m", MASKED.format(scores, result), named)
            for scores, result, named in (
                ("np.where(s * m == 0, -np.inf, s)", "p", ["wrong-variable"]),
                ("np.where(m, s, s.min() - 20)", "p", ["small-mask-value"]),
                ("np.where(m, s, s.min() - 12)", "p", ["small-mask-value"]),
                ("np.where(m, s, -np.inf)", "p + 1e-9", ["large-eps"]),
            )
        ),
        (
            "bce_logits",
            "z, y",
            BCE.format("-np.log(np.clip(1 / (1 + np.exp(t)), 1e-7, 1 - 1e-7))"),
            ["log-of-softmax"],
        ),
        ("one_hot", "labels, c", "return np.eye(c)[labels.astype(np.uint8)]", ["extra-step"]),
    ],
    ids=range(10),
)
def test_the_probes_alone_name_only_what_they_can_show(tmp_path, name, parameters, body, named):
    bare = shutil.copytree(folder_of(name), tmp_path / name)
    (bare / "solutions.toml").unlink()
    verdict = grade(bare, written(name, parameters, body), 0)
    assert (verdict.status, codes(verdict)) == ("fail", named)


def test_a_shortened_result_shows_where_it_first_differs():
    source = written("one_hot", "labels, c", "return np.eye(c)[labels.astype(np.uint8)]")
    example = try_input(folder_of("one_hot"), source, "[299], 300").example
    assert example.expected == "[[… 37 more, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, … 250 more, 1]]"
    assert example.got == "[[… 37 more, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, … 251 more]]"
    assert [example.got[start:end] for start, end in example.marks] == ["1"]
