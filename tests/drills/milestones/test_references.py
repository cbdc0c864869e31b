"""The references that milestones assemble fit together, and their gradients are true."""

import numpy as np
import pytest

from drills import earlier as drill
from drills.milestones.model import ModelSize, new_model

HEADS = 2
TEMPLATE = (0, 1, 2)
PROMPTS = [[3, 4], [5], [6, 3, 4], [4]]
ANSWERS = [[5], [6, 6, 3], [4], [3, 5]]


def tiny_model(seed, dtype=np.float64):
    rng = np.random.default_rng(seed)
    params = new_model(rng, ModelSize(vocab_size=7, width=8, hidden=6))
    return {name: (a + rng.normal(0, 0.1, a.shape)).astype(dtype) for name, a in params.items()}


def assert_true_gradients(loss_and_grads, params):
    rng = np.random.default_rng(0)
    _, grads = loss_and_grads(params)
    assert grads.keys() == params.keys()
    for name, array in params.items():
        nudge = 1e-6 * rng.normal(size=array.shape)
        above, below = (loss_and_grads(params | {name: array + s * nudge})[0] for s in (1, -1))
        assert np.vdot(grads[name], nudge) == pytest.approx((above - below) / 2, 1e-5, 1e-13), name


def training_steps(dtype):
    batch = inputs, targets, mask = drill.sft_batch(PROMPTS, ANSWERS, TEMPLATE)
    rejected = drill.sft_batch(PROMPTS, ANSWERS[::-1], TEMPLATE)
    weights = np.random.default_rng(1).normal(size=mask.shape).astype(dtype)
    other = tiny_model(2, dtype)
    old, _ = drill.token_log_probs(drill.gpt_forward(inputs, other, HEADS)[0], targets)
    rewards = np.array([[1, 0], [0, 2]], dtype)
    return {
        "pretraining": lambda p: drill.gpt_backward(inputs, targets, weights, p, HEADS),
        "sft": lambda p: drill.sft_step(PROMPTS, ANSWERS, TEMPLATE, p, HEADS, 3),
        "dpo": lambda p: drill.dpo_step(batch, rejected, p, other, HEADS, 0.3, 0.5),
        "grpo": lambda p: drill.grpo_step(batch, rewards, old, old - 0.1, p, HEADS, 0.2, 0.3),
    }


@pytest.mark.parametrize("stage", ["pretraining", "sft", "dpo", "grpo"])
def test_each_stage_has_true_gradients_and_keeps_float32(stage):
    assert_true_gradients(training_steps(np.float64)[stage], tiny_model(1))
    _, grads = training_steps(np.float32)[stage](tiny_model(1, np.float32))
    assert {grad.dtype for grad in grads.values()} == {np.dtype(np.float32)}


def test_the_network_and_both_autograds_agree():
    rng = np.random.default_rng(0)
    X, targets = rng.normal(size=(5, 3)), np.array([0, 1, 1, 0, 1])
    shapes = {"W1": (3, 4), "b1": (4,), "W2": (4, 2), "b2": (2,)}
    params = {name: rng.normal(size=shape) for name, shape in shapes.items()}
    assert_true_gradients(lambda p: drill.mlp_backward(X, targets, p), params)
    t = {name: drill.Tensor(array) for name, array in params.items()}
    logits = (drill.Tensor(X) @ t["W1"] + t["b1"]).relu() @ t["W2"] + t["b2"]
    logits.backward(drill.cross_entropy_grad(logits.data, targets))
    for name, grad in drill.mlp_backward(X, targets, params)[1].items():
        np.testing.assert_allclose(t[name].grad, grad)
    a = drill.Value(3.0)
    ((a + a) * a + 2 * a**3 + (a * -1).relu()).backward()
    assert a.grad == 4 * 3 + 6 * 9


@pytest.mark.parametrize("name", ["silu", "gelu"])
def test_an_activation_returns_its_slope(name):
    x, activation = np.linspace(-6, 6, 25), getattr(drill, name)
    measured = (activation(x + 1e-6)[0] - activation(x - 1e-6)[0]) / 2e-6
    np.testing.assert_allclose(activation(x)[1], measured, atol=1e-8)


def test_lora_has_true_gradients():
    rng = np.random.default_rng(0)
    W, d_out = rng.normal(size=(4, 3)), rng.normal(size=(5, 3))

    def loss_and_grads(p):
        arguments = p["x"], W, p["A"], p["B"], 3.0
        grads = dict(zip("xAB", drill.lora_backward(d_out, *arguments), strict=True))
        return np.vdot(d_out, drill.lora_linear(*arguments)), grads

    shapes = {"x": (5, 4), "A": (4, 2), "B": (2, 3)}
    assert_true_gradients(loss_and_grads, {k: rng.normal(size=s) for k, s in shapes.items()})


def test_the_tokenizer_gives_any_text_back():
    text = "mia met 미아 .<end>\n37 + 11  = 48 aaaaa_b<end>"
    merges = drill.bpe_train(text, 20, ["<end>"])
    tokenizer = drill.BPETokenizer(merges, ["<end>"])
    assert merges[0] == (97, 97)
    assert tokenizer.decode(tokenizer.encode(text)) == text
    assert tokenizer.encode("<end>") == [276]


@pytest.mark.torch
@pytest.mark.slow
def test_the_gpt_agrees_with_pytorch():
    torch_gpt = pytest.importorskip("tests.benchmarks.torch_gpt", exc_type=ImportError)
    params = tiny_model(1)
    inputs, targets = np.random.default_rng(0).integers(0, 7, (2, 3, 5))
    loss, grads = drill.gpt_backward(inputs, targets, np.full((3, 5), 1 / 15), params, HEADS)
    model = torch_gpt.TorchGPT(params, HEADS, 5)
    (theirs := model.loss(inputs, targets)).backward()
    assert loss == pytest.approx(theirs.item())
    for name, tensor in model.params.items():
        np.testing.assert_allclose(grads[name], tensor.grad.numpy(), atol=1e-10)
