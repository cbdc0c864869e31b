"""What a learner would run without dailygrad: three cases under pytest."""

import numpy as np
import pytest


@pytest.mark.parametrize("scores", [[1.0, 2.0], [1000.0, 1001.0], [[0.0, 1.0], [-5.0, -4.0]]])
def test_softmax(scores):
    weights = np.exp(scores - np.max(scores, axis=-1, keepdims=True))
    assert np.allclose(weights / weights.sum(axis=-1, keepdims=True), [0.26894142, 0.73105858])
