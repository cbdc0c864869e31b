"""Each reference is its drill's oracle, so each is held to something written another way."""

import itertools
import math

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import differentiate, optimize, sparse, special, stats

from drills.core.exercise import load_exercise
from drills.core.solution import load_module
from drills.experiments.sweep import run
from tests.content import folder_of
from tests.drills.experiments.helpers import path_of, statuses, values

RNG = np.random.default_rng(0)
SCORES = RNG.normal(size=(3, 4))
TARGETS = np.array([3, 0, 3])
FAR_APART = np.array([[1.0, -2, 3, 0], [1000, 1001, -1000, 999], [-900, -901, -902, -5000]])
MASK = np.array([[1, 0, 1, 1], [0, 0, 1, 0], [1, 1, 0, 1]], bool)
LOGITS, TOKENS = 300 * RNG.normal(size=(3, 4, 5)), RNG.integers(5, size=(3, 4))
PROBS = RNG.dirichlet(np.ones(6))


def reference(name):
    return getattr(load_module(folder_of(name) / "reference.py"), name)


def exact_log_p(row, index):
    with mpmath.workdps(40):
        terms = [mpmath.exp(float(score)) for score in row]
        return float(mpmath.log(terms[index] / mpmath.fsum(terms)))


def exact_cost(z):
    with mpmath.workdps(40):
        return float(-mpmath.log(mpmath.sigmoid(float(z))))


def mean_loss(logits):
    return -special.log_softmax(logits, axis=1)[range(3), TARGETS].mean()


def measured(f, x):
    return optimize.approx_fprime(x.ravel(), lambda v: f(v.reshape(x.shape))).reshape(x.shape)


def likeliest_set(size):
    return list(max(itertools.combinations(range(6), size), key=lambda s: PROBS[list(s)].sum()))


def renormalised(kept):
    return special.softmax(np.where(np.isin(range(6), kept), np.log(PROBS), -np.inf))


def test_one_hot():
    expected = sparse.coo_array(([1, 1, 1], (range(3), TARGETS)), shape=(3, 5)).toarray()
    assert reference("one_hot")(TARGETS, 5).tolist() == expected.tolist()


def test_score_probability():
    for row in FAR_APART:
        assert_allclose([reference("score_probability")(row, v) for v in row], special.softmax(row))
    with pytest.raises(ValueError, match="not one of the scores"):
        reference("score_probability")(FAR_APART[0], 2.0)


@pytest.mark.parametrize("z", [-1000, -40, -0.3, 0, 2, 40, 1000])
def test_bce_logits(z):
    costs = [reference("bce_logits")(np.array([z]), np.array([y])) for y in (1, 0)]
    assert_allclose(costs, [exact_cost(z), exact_cost(-z)], rtol=1e-12)


def test_logsumexp():
    assert_allclose(reference("logsumexp")(FAR_APART), special.logsumexp(FAR_APART, axis=1))


def test_label_smoothing_is_a_blend_of_two_losses():
    uniform = -np.mean([exact_log_p(row, i) for row in FAR_APART for i in range(4)])
    expected = 0.8 * mean_loss(FAR_APART) + 0.2 * uniform
    assert_allclose(reference("label_smoothing")(FAR_APART, TARGETS, 0.2), expected)


def test_cross_entropy_grad():
    got = reference("cross_entropy_grad")(SCORES, TARGETS)
    assert_allclose(got, measured(mean_loss, SCORES), atol=1e-6)


def test_numeric_gradient():
    gradient, x = reference("numeric_gradient"), SCORES[0]
    assert_allclose(gradient(special.logsumexp, x, 1e-5), special.softmax(x), atol=1e-9)
    rough = differentiate.derivative(np.sin, x, order=2, initial_step=0.5, maxiter=1).df
    assert_allclose(gradient(lambda v: np.sin(v).sum(), x, 0.5), rough)


def test_softmax_regression_step():
    X, W, b = SCORES[:, :2], SCORES[1:], SCORES[0]
    new_W, new_b = reference("softmax_regression_step")(X, TARGETS, W, b, 0.3)
    assert_allclose(new_W, W - 0.3 * measured(lambda w: mean_loss(X @ w + b), W), atol=1e-6)
    assert_allclose(new_b, b - 0.3 * measured(lambda c: mean_loss(X @ W + c), b), atol=1e-6)


def test_relu_network_can_compute_xor():
    X = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    layers = np.ones((2, 2)), np.array([0, -1]), np.array([[-1, 1], [2, -2]]), np.array([-3, 0])
    assert reference("relu_network")(X, *layers).tolist() == [[-3 - (a ^ b), a ^ b] for a, b in X]


def test_next_token_loss():
    logs = [exact_log_p(LOGITS[n, t - 1], TOKENS[n, t]) for n in range(3) for t in (1, 2, 3)]
    assert_allclose(reference("next_token_loss")(LOGITS, TOKENS), -np.mean(logs))


def test_perplexity():
    long_text = np.tile(PROBS, 200)
    expected = mpmath.root(1 / mpmath.fprod(long_text.tolist()), len(long_text))
    assert_allclose(reference("perplexity")(long_text), float(expected))


def test_masked_softmax():
    got = reference("masked_softmax")(FAR_APART, MASK)
    assert not got[~MASK].any()
    for weights, row, allowed in zip(got, FAR_APART, MASK, strict=True):
        assert_allclose(weights[allowed], special.softmax(row[allowed]))


def test_attention():
    Q, K, V = LOGITS[0, :3] / 300, LOGITS[1] / 300, LOGITS[2, :, :2]
    for blend, query, seen in zip(reference("attention")(Q, K, V, MASK), Q, MASK, strict=True):
        weights = special.softmax([np.vdot(query, key) / math.sqrt(5) for key in K[seen]])
        assert_allclose(blend, np.average(V[seen], axis=0, weights=weights))


@pytest.mark.parametrize("k", range(1, 7))
def test_top_k_against_every_subset(k):
    assert_allclose(reference("top_k")(PROBS, k), renormalised(likeliest_set(k)))


@pytest.mark.parametrize("threshold", [0.01, 0.5, 0.8, 0.95, 0.9999])
def test_top_p_against_every_subset(threshold):
    kept = next(s for s in map(likeliest_set, range(1, 7)) if PROBS[s].sum() >= threshold)
    assert_allclose(reference("top_p")(PROBS, threshold), renormalised(kept))


def test_kl_divergence():
    rows = np.array([[0.7, 0.3, 0], [0.1, 0.6, 0.3], [1, 1e-100, 0]])
    for p, q in itertools.product(rows, repeat=2):
        assert_allclose(reference("kl_divergence")(p, q), stats.entropy(p, q))


def test_online_softmax():
    maxima, totals = reference("online_softmax")(list(FAR_APART))
    assert maxima == [3, 1001, 1001]
    assert_allclose(totals, [1 / special.softmax(FAR_APART[:n]).max() for n in (1, 2, 3)])


def test_sequence_log_prob():
    mask = MASK & (np.arange(4) > 0)
    expected = [
        sum(exact_log_p(LOGITS[n, t - 1], TOKENS[n, t]) for t in np.flatnonzero(mask[n]))
        for n in range(3)
    ]
    assert_allclose(reference("sequence_log_prob")(LOGITS, TOKENS, mask), expected, atol=1e-12)


def test_dpo_loss():
    logs = -np.abs(10 * LOGITS[0])
    costs = [exact_cost(0.5 * (c - r - ref_c + ref_r)) for c, r, ref_c, ref_r in logs.T]
    assert_allclose(reference("dpo_loss")(*logs, 0.5), np.mean(costs))


@pytest.mark.parametrize(
    ("experiment", "drill", "like"),
    [
        ("step-size", "numeric_gradient", "central"),
        ("nucleus", "top_p", "top-p"),
        ("product-underflow", "sequence_log_prob", "log-sum"),
    ],
)
def test_as_yours_a_reference_matches_its_experiment(experiment, drill, like):
    exercise = load_exercise(folder_of(drill))
    table = run(path_of(experiment), {}, exercise.reference, exercise.function)[1]
    assert statuses(table, "yours") == statuses(table, like)
    assert_allclose(values(table, "yours"), values(table, like), rtol=1e-5)
