"""Each reference against something that shares none of its code."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose

from drills.author import gradient
from drills.earlier import Value, adam_step, bpe_train, dropout, mlp_backward, multi_head_attention


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_mlp_backward_gives_the_numeric_gradient_of_its_loss(rng):
    X, targets = rng.normal(size=(5, 3)), [0, 1, 1, 0, 1]
    params = {}
    for n, shape in enumerate(pairwise((3, 4, 5, 2)), 1):
        params |= {f"W{n}": rng.normal(size=shape), f"b{n}": rng.normal(size=shape[1])}

    def loss(p):
        hidden = ((X @ p["W1"] + p["b1"]).clip(0) @ p["W2"] + p["b2"]).clip(0)
        odds = np.exp(hidden @ p["W3"] + p["b3"])
        return -np.log(odds[range(5), targets] / odds.sum(1)).mean()

    value, grads = mlp_backward(X, np.array(targets), params)
    assert value == pytest.approx(loss(params))
    for name, slope in gradient(loss, params).items():
        assert_allclose(grads[name], slope, atol=1e-7)


def test_scalar_autograd_gives_the_slopes_worked_by_hand():
    a, b = Value(2.0), Value(3.0)
    out = (a * b + a) ** 2 + 2 * b**-1 + (a * -1).relu()
    out.backward()
    assert (out.data, a.grad, b.grad) == pytest.approx((64 + 2 / 3, 16 * 4, 16 * 2 - 2 / 9))


def test_adam_steps_by_the_weighted_averages_of_all_gradients_so_far(rng):
    grads = rng.normal(size=(6, 3))
    params = m = v = {"w": np.zeros(3)}
    for step in range(1, 7):
        before = params["w"]
        params, m, v = adam_step(params, {"w": grads[step - 1]}, m, v, step, 0.1, 0.8, 0.9, 0.01)
        ages = np.arange(step)[::-1]
        mean = np.average(grads[:step], 0, 0.8**ages)
        size = np.sqrt(np.average(grads[:step] ** 2, 0, 0.9**ages))
        assert_allclose(before - params["w"], 0.1 * mean / (size + 0.01))


def test_dropout_keeps_the_mean_and_has_the_variance_of_its_coin(rng):
    out = dropout(np.full(200_000, 2.0), 0.3, rng)
    assert (out.mean(), out.var()) == pytest.approx((2, 4 * 0.3 / 0.7), rel=0.02)


def test_bpe_train_agrees_with_merging_a_string(rng):
    for _ in range(20):
        text = "".join(rng.choice(list("aab."), 30))
        words, merges = text.split("."), []
        while pairs := Counter(pair for word in words for pair in pairwise(word)):
            best = max(sorted(pairs), key=pairs.get)
            words = [word.replace("".join(best), chr(256 + len(merges))) for word in words]
            merges.append(tuple(map(ord, best)))
        assert bpe_train(text, 100) == merges


def test_multi_head_attention_agrees_with_loops_over_complex_numbers(rng):
    x, positions = rng.normal(size=(3, 8)), np.array([2, 3, 9])
    params = {name: rng.normal(size=(8, 8)) / 3 for name in ("Wq", "Wk", "Wv", "Wo")}
    Q, K, V = (x @ params[name] for name in ("Wq", "Wk", "Wv"))
    merged = np.zeros((3, 8))
    for head in (slice(0, 4), slice(4, 8)):
        turn = np.exp(1j * positions[:, None] * np.array([1, 0.01]))
        q, k = (rows[:, head].copy().view(complex) * turn for rows in (Q, K))
        for t in range(3):
            weights = np.exp([np.vdot(q[t], k[s]).real / 2 for s in range(t + 1)])
            merged[t, head] = np.average(V[: t + 1, head], 0, weights)
    out, _ = multi_head_attention(x[None], params, 2, np.tri(3, dtype=bool), positions)
    assert_allclose(out[0], merged @ params["Wo"])
