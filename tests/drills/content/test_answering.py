"""The references of days 46 to 53, each against something independent."""

from itertools import combinations, product

import numpy as np
import pytest
from scipy.signal import correlate
from scipy.special import log_expit, softmax
from scipy.stats import entropy, linregress

from drills import earlier as drill
from drills.author import gradient
from drills.milestones.model import ModelSize, new_model


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def small_model(rng):
    params = new_model(rng, ModelSize(vocab_size=10, width=4, hidden=6, blocks=2))
    return {name: array.astype(float) for name, array in params.items()}


@pytest.mark.parametrize(("stride", "padding"), [(1, 0), (2, 1), (3, 2)])
def test_day46_a_convolution_is_scipys_correlation(rng, stride, padding):
    images, kernels = rng.normal(size=(2, 6, 7, 3)), rng.normal(size=(2, 3, 3, 4))
    out = drill.conv2d(images, kernels, stride, padding)
    for b, f in np.ndindex(2, 4):
        padded = np.pad(images[b], [(padding, padding)] * 2 + [(0, 0)])
        expected = correlate(padded, kernels[..., f], "valid")[::stride, ::stride, 0]
        assert out[b, ..., f] == pytest.approx(expected)


def test_day46_patches_are_a_convolution_with_the_patch_as_its_stride(rng):
    images, kernels, b = rng.normal(size=(2, 6, 9, 2)), rng.normal(size=(3, 3, 2, 4)), rng.random(4)
    expected = drill.conv2d(images, kernels, 3, 0).reshape(2, 6, 4) + b
    assert drill.patch_embedding(images, kernels.reshape(-1, 4), b, 3) == pytest.approx(expected)


def test_day47_the_budget_is_that_of_a_real_models_arrays(rng):
    params = new_model(rng)
    used = sum(array.size for name, array in params.items() if name != "embedding")
    flops, memory = drill.training_budget(42, 48, 96, 2, 24, 10)
    assert flops == 10 * (6 * used + 12 * 2 * 24 * 48)
    assert memory == 4 * sum(array.nbytes for array in params.values())


def test_day47_regression_is_scipys_line_and_leaves_no_gradient(rng):
    X, y = rng.normal(size=(9, 3)), rng.normal(size=9)
    w, b = drill.linear_regression(X[:, :1], y)
    assert (w[0], b) == pytest.approx(linregress(X[:, 0], y)[:2])
    best = np.append(*drill.linear_regression(X, y))
    slopes = gradient(lambda v: np.mean((X @ v[:3] + v[3] - y) ** 2), best)
    assert slopes == pytest.approx(0, abs=1e-8)


def test_day48_a_formatted_number_is_read_back(rng):
    for number, form in product(rng.normal(0, 1e6, 20).round(2), ("{:.2f}", "{:,.2f}")):
        assert drill.parse_answer(f"Step 1-2 gives {form.format(number)}.") == number


def test_day48_pass_at_k_is_the_share_of_sets_with_a_right_answer():
    for right, k in product(range(7), range(1, 7)):
        share = np.mean([min(picks) < right for picks in combinations(range(6), k)])
        assert drill.pass_at_k(6, right, k) == pytest.approx(share)


def test_day49_the_mask_keeps_each_answer_and_one_end():
    answers = [[7, 0, 8], [], [9]]
    inputs, targets, mask = drill.sft_batch([[5], [6, 2, 4], []], answers, (1, 2, 0))
    for row, answer in enumerate(answers):
        assert targets[row, mask[row]].tolist() == [*answer, 0]
        assert inputs[row, mask[row]].tolist() == [2, *answer]
    assert drill.masked_mean(targets, mask) == pytest.approx(
        np.ma.array(targets, mask=~mask).mean()
    )


def test_day50_packed_attention_is_each_sequences_own(rng):
    sequences, table = [[1, 2, 3], [4, 0], [5, 6, 7, 8]], rng.normal(size=(9, 4))

    def attend(ids, positions, mask):
        x = table[ids] + np.sin(positions)[:, None]
        return softmax(np.where(mask, x @ x.T, -np.inf), axis=1) @ x

    packed = np.vstack(list(map(attend, *drill.pack_sequences(sequences, 6, 0), strict=True)))
    alone = np.vstack([attend(s, np.arange(len(s)), np.tri(len(s))) for s in sequences])
    assert np.delete(packed, [5, 10, 11], axis=0) == pytest.approx(alone)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_day50_the_step_has_the_measured_gradient_of_the_answers_loss(rng, size):
    params, prompts, answers = small_model(rng), [[5], [6, 3], []], [[7, 8, 3], [9], [4]]

    def loss(gain):
        costs = []
        for prompt, answer in zip(prompts, answers, strict=True):
            chat = np.array([1, *prompt, 2, *answer, 0])
            logits = drill.gpt_forward(chat[None], params | {"0.swiglu_gain": gain}, 2)[0][0]
            costs += [-np.log(softmax(logits[t - 1])[chat[t]]) for t in range(-len(answer) - 1, 0)]
        return np.mean(costs)

    value, grads = drill.sft_step(prompts, answers, (1, 2, 0), params, 2, size)
    gain = params["0.swiglu_gain"]
    assert value == pytest.approx(loss(gain))
    assert grads["0.swiglu_gain"] == pytest.approx(gradient(loss, gain), abs=1e-7)


def test_day51_an_adapter_is_its_merged_layer_both_ways(rng):
    x, W, A, B, d_out = (rng.normal(size=s) for s in [(2, 3, 4), (4, 5), (4, 2), (2, 5), (2, 3, 5)])
    assert drill.lora_linear(x, W, A, B, 6.0) == pytest.approx(x @ (W + 3 * A @ B))
    measured = gradient(lambda v: v[0] @ (W + 3 * v[1] @ v[2]), (x, A, B), d_out)
    for got, expected in zip(drill.lora_backward(d_out, x, W, A, B, 6.0), measured, strict=True):
        assert got == pytest.approx(expected, abs=1e-6)


def test_day52_log_probabilities_entropy_and_divergence_are_scipys(rng):
    logits, targets = rng.normal(size=(2, 3, 5)), rng.integers(5, size=(2, 3))
    log_probs, spread = drill.token_log_probs(logits, targets)
    p = softmax(logits, axis=-1)
    assert np.exp(log_probs) == pytest.approx(p[*np.indices((2, 3)), targets])
    assert spread == pytest.approx(entropy(p, axis=-1))
    student, teacher = softmax(logits / 3, axis=-1)
    assert drill.distill_loss(*logits, 3) == pytest.approx(
        9 * entropy(teacher, student, axis=1).mean()
    )


def test_day53_padding_does_not_move_a_reward(rng):
    hidden, w = rng.normal(size=(3, 4)), rng.normal(size=4)
    sides = [(0, 2), (1, 1), (2, 0)]
    padded = np.array([np.pad(hidden, (side, (0, 0))) for side in sides])
    mask = np.array([np.pad(np.ones(3, bool), side) for side in sides])
    assert drill.last_token_reward(padded, mask, w) == pytest.approx([hidden[-1] @ w] * 3)


def test_day53_the_pairwise_loss_has_its_measured_gradients(rng):
    def loss(rewards):
        return -log_expit(rewards[0] - rewards[1]).mean()

    rewards = rng.normal(size=(2, 5))
    value, *grads = drill.pairwise_reward_loss(*rewards)
    assert value == pytest.approx(loss(rewards))
    assert np.array(grads) == pytest.approx(gradient(loss, rewards))
