"""Solutions to the first drills that are wrong only at a distance, or resemble another fault."""

import numpy as np
import pytest

from drills.arrays.writing import written
from drills.core.judge import grade
from drills.core.solution import load_module
from tests.content import folder_of
from tests.drills.arrays.test_judge import codes
from tests.drills.arrays.test_variations import edited

WINDOWS = "-np.mean([np.log(probs[i : i + 512]).mean() for i in range(0, len(probs), 512)])"
SOFTPLUS = "np.maximum(wrong_way, 0) + np.log1p(np.exp(-np.abs(wrong_way)))"


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("perplexity", "-np.log(probs).mean()", WINDOWS),
        ("perplexity", "np.exp(mean_loss)", "np.exp(min(mean_loss, 12))"),
        slow("perplexity", "np.log(probs)", "np.log(probs[:4096])"),
        slow("bce_logits", "softplus.mean()", "softplus[:1024].mean()"),
        slow("cross_entropy", "losses.mean()", "losses[:512].mean()"),
        slow("dpo_loss", "-margin)", "-margin[:64])"),
        slow("entropy", "p[p > 0]", "p[p > 0][:128]"),
        slow("next_token_loss", "[..., None], axis=-1)", "[..., None], axis=-1)[:, :512]"),
        slow("next_token_loss", "(log_p, labels", "(log_p.clip(-1e4), labels"),
        slow("sequence_log_prob", "in_answer, t", "in_answer & (in_answer.cumsum(1) <= 512), t"),
    ],
)
def test_stopping_early_or_capping_a_loss_fails(name, old, new):
    assert grade(*edited(name, old, new), 0).status == "fail"


@pytest.mark.parametrize(
    ("name", "old", "new", "code"),
    [
        ("bce_logits", SOFTPLUS, "np.logaddexp(0, -y_true * logits)", "labels-as-signs"),
        slow(
            "bce_logits",
            SOFTPLUS,
            "-y_true * np.log(logits + 1e-9) - (1 - y_true) * np.log(1 - logits + 1e-9)",
            "missing-sigmoid",
        ),
        slow(
            "label_smoothing",
            "q * log_p",
            "q * np.log(epsilon + np.exp(log_p))",
            "epsilon-as-guard",
        ),
        slow("label_smoothing", "epsilon / classes", "classes**-1", "not-normalised"),
        slow(
            "masked_softmax",
            "    return weights",
            "    weights = np.exp(scores - visible.max(-1)[..., None]) * mask\n    return weights",
            "hidden-overflow",
        ),
        ("attention", "/ d**0.5", "/ 8", "wrong-scale"),
        slow("attention", "/ d**0.5", "/ K.size**0.5", "wrong-scale"),
        slow("attention", "/ d**0.5", "* np.sqrt(d)", "wrong-scale"),
        slow(
            "next_token_loss", "[:, :-1], tokens[:, 1:]", "[:, :-2], tokens[:, 2:]", "shifted-twice"
        ),
        slow("softmax_regression_step", "/ len(X)", "/ len(W)", "wrong-count"),
    ],
)
def test_the_name_is_true_of_the_code(name, old, new, code):
    assert codes(grade(*edited(name, old, new), 0))[:1] == [code]


def test_a_score_that_is_ignored_is_not_called_clipped():
    ignored = "np.where(y_true == 1, -2 * logits, 0)"
    verdict = grade(*edited("bce_logits", "np.where(y_true == 1, -logits, logits)", ignored), 0)
    assert verdict.status == "fail"
    assert "clipped-input" not in codes(verdict)


@pytest.mark.parametrize(
    ("name", "old", "new", "untrue"),
    [
        ("attention", "Q @ K.mT", "0 * Q @ K.mT", "wrong-scale"),
        ("next_token_loss", "[:, :-1], tokens[:, 1:]", "[:, :-2], tokens[:, 1:-1]", "rounded"),
        ("next_token_loss", ".mean())", ".mean() * (len(tokens) > 1))", "rounded"),
    ],
)
def test_a_result_that_stands_still_or_is_nan_fits_no_story(name, old, new, untrue):
    verdict = grade(*edited(name, old, new), 0)
    assert verdict.status == "fail"
    assert untrue not in codes(verdict)


def test_a_long_row_is_never_cut_down_to_its_zeros():
    row = np.eye(300)[299]
    assert written([row], 4)[0].endswith("0, … 287 more, 1]")
    text, marks = written([np.eye(300)[5]], 4, row == 1)
    assert text.startswith("[… 5 more, 1, … 287 more, 0, ")
    assert [text[start:end] for start, end in marks] == ["0"]


def test_the_attention_reference_takes_batches_and_keeps_float32():
    attention = load_module(folder_of("attention") / "reference.py").attention
    Q, K, V = np.random.default_rng(0).normal(size=(3, 2, 4, 5)).astype(np.float32)
    mask = np.tri(4, dtype=bool)
    result = attention(Q, K, V, mask)
    assert result.dtype == np.float32
    np.testing.assert_allclose(result[1], attention(Q[1], K[1], V[1], mask), atol=1e-6)
