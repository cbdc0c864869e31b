"""Days 15 to 21: each reference is held to something independent of it."""

import graphlib

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import signal, special, stats

from drills import earlier as drill
from drills.author import gradient


def normal(*shapes):
    rng = np.random.default_rng(0)
    return [rng.normal(size=shape) for shape in shapes]


def assert_close(got, expected):
    for ours, theirs in zip(got, expected, strict=True):
        assert_allclose(ours, theirs, atol=1e-7, strict=True)


@pytest.mark.parametrize("leading", [(), (4,), (2, 5)])
def test_day15_a_linear_layer_and_its_gradients(leading):
    x, W, b, d_out = normal((*leading, 2), (2, 3), 3, (*leading, 3))
    assert_allclose(drill.linear_layer(x, W, b), np.einsum("...i,io", x, W) + b)
    measured = gradient(lambda at: drill.linear_layer(*at), (x, W, b), d_out)
    assert_close(drill.linear_backward(d_out, x, W), measured)


@pytest.mark.parametrize(
    ("name", "gate", "error"), [("silu", special.expit, 1e-12), ("gelu", special.ndtr, 5e-4)]
)
def test_day16_an_activation_is_x_times_its_gate(name, gate, error):
    x, activation = np.linspace(-8, 8, 65), getattr(drill, name)
    value, slope = activation(x)
    assert_allclose(value, x * gate(x), rtol=0, atol=error)
    assert_allclose(slope, gradient(lambda x: activation(x)[0], x), atol=1e-7)


def test_day17_softmax_backward():
    x, d_out = normal((2, 3, 4), (2, 3, 4))
    measured = gradient(lambda x: special.softmax(x, axis=-1), x, d_out)
    assert_close(drill.softmax_backward(d_out, special.softmax(x, axis=-1)), measured)


def test_day18_graphlib_accepts_the_order():
    rng = np.random.default_rng(0)
    graph = {n: [n - 1, *rng.integers(n, size=2).tolist()][::-1] for n in range(1, 30)} | {0: []}
    expected = list(graphlib.TopologicalSorter(graph).static_order())
    assert drill.topological_order(29, graph.get) == expected


def test_day18_a_tape_gives_the_measured_slopes():
    tape = [["c", "a", "*", "b"], ["d", "c", "-", "a"], ["e", "d", "*", "d"], ["f", "e", "+", "c"]]
    grads = drill.tape_backward({"a": 1.5, "b": -2.0}, tape)
    measured = gradient(lambda v: (v.prod() - v[0]) ** 2 + v.prod(), np.array([1.5, -2]))
    assert_allclose([grads["a"], grads["b"]], measured)


@pytest.mark.parametrize("shape", [(), (1,), (4,), (3, 1), (2, 1, 4), (2, 3, 4)])
def test_day19_unbroadcast_is_the_gradient_of_a_broadcast(shape):
    [grad] = normal((2, 3, 4))
    measured = gradient(lambda x: np.broadcast_to(x, grad.shape), np.zeros(shape), grad)
    assert_close([drill.unbroadcast(grad, shape)], [measured])


def test_day20_tensors_share_and_broadcast():
    *arrays, d_out = normal((2, 3, 4), (4, 4), (3, 1), (2, 3, 4))
    x, W, c = tensors = [drill.Tensor(array) for array in arrays]
    ((c + x @ W).relu() * x + c * c).backward(d_out)

    def forward(at):
        x, W, c = at
        return (c + x @ W).clip(0) * x + c * c

    assert_close([tensor.grad for tensor in tensors], gradient(forward, arrays, d_out))


def test_day20_the_first_weights_are_normal():
    W = drill.weight_init(50, 200, 2, np.random.default_rng(0))
    assert W.dtype == np.float32
    assert stats.kstest(W.ravel(), stats.norm(scale=0.2).cdf).pvalue > 0.01


def test_day21_any_example_may_be_left_for_the_last_batch():
    rng, targets = np.random.default_rng(0), np.arange(5)
    epochs = [drill.iterate_batches(targets[:, None], targets, 2, rng) for _ in range(500)]
    assert stats.chisquare(np.bincount([epoch[-1][1].item() for epoch in epochs])).pvalue > 0.01


def test_day21_the_velocity_is_a_filter_of_the_gradients():
    [grads] = normal((20, 3))
    params, velocity = {"w": np.zeros(3)}, {"w": np.zeros(3)}
    for g in grads:
        params, velocity = drill.sgd_momentum(params, {"w": g}, velocity, 0.1, 0.9)
    filtered = signal.lfilter([1], [1, -0.9], grads, axis=0)
    assert_close([params["w"], velocity["w"]], [-0.1 * filtered.sum(axis=0), filtered[-1]])
