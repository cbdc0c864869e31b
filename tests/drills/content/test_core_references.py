import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special, stats

from drills.core.solution import load_module
from tests.content import folder_of

X = np.array([[1.0, -2, 3], [1000, 1001, -1000]])
P = np.array([[0.7, 0.3, 0], [0.1, 0.6, 0.3]])
Y = np.eye(3)[[0, 2]]
CHECKS = {
    "softmax": ((X,), special.softmax(X, axis=1)),
    "softmax_temperature": ((X, 0.3), special.softmax(X / 0.3, axis=1)),
    "log_softmax": ((X,), special.log_softmax(X, axis=1)),
    "cross_entropy": ((P, Y), -special.xlogy(Y, P).sum() / 2),
    "cross_entropy_logits": ((X, [0, 2]), -(Y * special.log_softmax(X, axis=1)).sum() / 2),
    "binary_cross_entropy": ((P[0], Y[0]), -stats.bernoulli.logpmf(Y[0], P[0]).mean()),
    "entropy": ((P[0],), stats.entropy(P[0])),
    "sigmoid": ((X,), special.expit(X)),
    "logit": ((P[1],), special.logit(P[1])),
}


@pytest.mark.parametrize("name", CHECKS)
def test_the_reference_agrees_with_scipy(name):
    arguments, expected = CHECKS[name]
    reference = getattr(load_module(folder_of(name) / "reference.py"), name)
    assert_allclose(reference(*arguments), expected, rtol=1e-12)
