import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from numpy.testing import assert_allclose
from scipy import special, stats

from drills.numerics import stable

scores = arrays(float, array_shapes(max_dims=3, max_side=5), elements=st.floats(-1e4, 1e4))
ROWS = [[1, 2, 3], [1000, 1001, 1002], [0, -40], [0, -2000], [-1e4, -9999.5], [709, 709, 709]]


@pytest.mark.parametrize("row", ROWS)
def test_softmax_family_matches_sixty_digits(row):
    with mpmath.workdps(60):
        total = mpmath.log(sum(map(mpmath.exp, row)))
        logs = [float(value - total) for value in row]
        shares = [float(mpmath.exp(value - total)) for value in row]
    assert_allclose(stable.logsumexp(row), float(total), rtol=1e-14)
    assert_allclose(stable.log_softmax(row), logs, rtol=1e-14)
    assert_allclose(stable.softmax(row), shares, rtol=1e-14)


@pytest.mark.parametrize("x", [-700, -80, -1e-9, 0, 3, 40, 1e4])
def test_sigmoid_matches_sixty_digits(x):
    with mpmath.workdps(60):
        assert_allclose(stable.sigmoid(x), float(1 / (1 + mpmath.exp(-x))), rtol=1e-14)


@pytest.mark.parametrize("p", [1e-300, 1e-12, 0.25, 0.5 + 1e-12, 0.9, 1 - 1e-12])
def test_logit_matches_sixty_digits(p):
    with mpmath.workdps(60):
        assert_allclose(stable.logit(p), float(mpmath.log(p / (1 - mpmath.mpf(p)))), rtol=1e-14)


@given(scores)
def test_agrees_with_scipy(x):
    p = stable.softmax(x)
    assert_allclose(p, special.softmax(x, axis=-1), atol=1e-14)
    assert_allclose(stable.log_softmax(x), special.log_softmax(x, axis=-1), atol=1e-12)
    assert_allclose(stable.logsumexp(x), special.logsumexp(x, axis=-1), atol=1e-12)
    assert_allclose(stable.sigmoid(x), special.expit(x), atol=1e-300)
    assert_allclose(stable.entropy(p), stats.entropy(p, axis=-1), atol=1e-12)


@given(scores, st.floats(-1e3, 1e3))
def test_softmax_sums_to_one_and_ignores_a_shift(x, shift):
    p = stable.softmax(x)
    assert_allclose(p.sum(axis=-1), 1)
    assert_allclose(stable.softmax(x + shift), p, atol=1e-10)
    assert np.all((stable.entropy(p) >= 0) & (stable.entropy(p) <= np.log(x.shape[-1]) + 1e-12))


@given(st.floats(-700, 10))
def test_logit_undoes_sigmoid(x):
    assert stable.logit(stable.sigmoid(x)) == pytest.approx(x, abs=1e-10)


def test_the_two_losses_agree():
    logits, targets = [[1, 2, 5], [0.1, 3, 0.2]], [2, 0]
    loss = stable.cross_entropy_logits(logits, targets)
    assert loss == pytest.approx(1.5377, abs=5e-5)
    assert stable.cross_entropy(stable.softmax(logits), np.eye(3)[targets]) == pytest.approx(loss)


@pytest.mark.filterwarnings("error")
def test_the_ends_are_exact_and_silent():
    assert stable.cross_entropy([[1, 0]], [[1, 0]]) == stable.entropy([1, 0]) == 0
    assert stable.cross_entropy([[1, 0]], [[0, 1]]) == np.inf
    assert stable.cross_entropy_logits([[0, 1000]], [0]) == 1000
    assert stable.logit([0, 1]).tolist() == [-np.inf, np.inf]
    assert stable.logsumexp([[-np.inf, -np.inf], [0, -np.inf]]).tolist() == [-np.inf, 0]
