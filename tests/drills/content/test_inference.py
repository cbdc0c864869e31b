"""The references of days 38 to 45, each against something independent."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import log_softmax, logsumexp, softmax

from drills import earlier as drill
from drills.author import gradient
from drills.milestones.model import ModelSize, new_model


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def matrices(rng, names=("Wq", "Wk", "Wv", "Wo"), width=4):
    return {name: rng.normal(size=(width, width)) / 2 for name in names}


def plain(Q, K, V, mask=True):
    return softmax(np.where(mask, Q @ K.mT / Q.shape[-1] ** 0.5, -np.inf), axis=-1) @ V


@pytest.mark.parametrize("positions", [None, np.array([2, 3, 7])])
def test_day38_attentions_gradients_match_measured_ones(rng, positions):
    (x, d_out), params = rng.normal(size=(2, 2, 3, 4)), matrices(rng)

    def forward(at):
        return drill.multi_head_attention(*at, 2, np.tri(3, dtype=bool), positions)

    dx, grads = drill.multi_head_backward(d_out, params, forward((x, params))[1], positions)
    measured_dx, measured = gradient(lambda at: forward(at)[0], (x, params), d_out)
    assert_allclose(dx, measured_dx, atol=1e-6)
    for name in params:
        assert_allclose(grads[name], measured[name], atol=1e-6)


def test_day38_the_skips_gradients_match_measured_ones(rng):
    (x, d_out, W), gain = rng.normal(size=(3, 4, 4)), rng.normal(size=4)
    found = drill.residual_backward(d_out, x, gain, lambda d: (d @ W.T, {}))
    measured = gradient(lambda at: at[0] + drill.rms_norm(*at) @ W, (x, gain), d_out)
    for got, expected in zip(found[:2], measured, strict=True):
        assert_allclose(got, expected, atol=1e-6)


def test_day39_every_gradient_of_the_gpt_passes_a_directional_check(rng):
    params = {name: a.astype(float) for name, a in new_model(rng, ModelSize(5, 8, 6, 2)).items()}
    (inputs, targets), weights = rng.integers(5, size=(2, 2, 4)), rng.normal(size=(2, 4))

    def loss(moved):
        log_p = log_softmax(drill.gpt_forward(inputs, params | moved, 2)[0], axis=-1)
        return -(weights * np.take_along_axis(log_p, targets[..., None], -1)[..., 0]).sum()

    value, grads = drill.gpt_backward(inputs, targets, weights, params, 2)
    assert value == pytest.approx(loss({}))
    for name, array in params.items():
        nudge = 1e-6 * rng.normal(size=array.shape)
        change = (loss({name: array + nudge}) - loss({name: array - nudge})) / 2
        assert np.vdot(grads[name], nudge) == pytest.approx(change, rel=1e-5)


def test_day39_guessing_bytes_at_random_costs_eight_bits_each(rng):
    tokens = rng.integers(256, size=(2, 5))
    bits = drill.bits_per_byte(np.zeros((2, 5, 256)), tokens, np.ones(256, int))
    assert bits == pytest.approx(8)


def test_day40_a_text_read_in_pieces_equals_one_read_whole(rng):
    x, params, outs = rng.normal(size=(2, 7, 4)), matrices(rng), []
    caches = np.zeros((2, 2, 2, 0, 2))
    for piece in np.split(x, [3, 4], axis=1):
        out, *caches = drill.kv_cache_attention(piece, params, 2, *caches)
        outs.append(out)
    whole = drill.multi_head_attention(x, params, 2, np.tri(7, dtype=bool), np.arange(7))[0]
    assert_allclose(np.concatenate(outs, axis=1), whole)


def test_day40_neighbouring_heads_share_their_keys(rng):
    Q, (K, V) = rng.normal(size=(1, 6, 3, 2)), rng.normal(size=(2, 1, 2, 3, 2))
    owners = [0, 0, 0, 1, 1, 1]
    out = drill.grouped_query_attention(Q, K, V, np.ones((3, 3), bool))
    assert_allclose(out, plain(Q, K[:, owners], V[:, owners]))


def test_day41_a_window_is_attention_over_the_latest_tokens(rng):
    Q, K, V = rng.normal(size=(3, 6, 2))
    assert_allclose(drill.sliding_window_attention(Q, K, V, 3)[-1:], plain(Q[-1:], K[3:], V[3:]))


def test_day41_running_sums_equal_the_table_of_weights(rng):
    Q, K, V = rng.uniform(size=(3, 6, 2))
    weights = np.tril((Q + 1) @ (K + 1).T)
    assert_allclose(drill.linear_attention(Q, K, V), weights @ V / weights.sum(1, keepdims=True))


def test_day42_merged_parts_equal_the_whole(rng):
    scores, V = rng.normal(size=(3, 7)), rng.normal(size=(7, 2))

    def part(keys):
        return softmax(scores[:, keys], axis=1) @ V[keys], logsumexp(scores[:, keys], axis=1)

    merged = drill.merge_attention(*part(slice(2)), *part(slice(2, 7)))
    for got, expected in zip(merged, part(slice(7)), strict=True):
        assert_allclose(got, expected)


@pytest.mark.parametrize("tile", [1, 2, 4, 9, 20])
def test_day42_every_tile_gives_plain_attention(rng, tile):
    (Q, K, V), mask = rng.normal(size=(3, 9, 2)), (rng.random((9, 9)) < 0.3) | np.eye(9, dtype=bool)
    assert_allclose(drill.flash_attention(Q, K, V, mask, tile), plain(Q, K, V, mask))


def test_day43_a_wide_enough_beam_finds_the_likeliest_text(rng):
    table = log_softmax(rng.normal(size=(3, 3)), axis=1)
    texts = [list(text) for text in itertools.product(range(3), repeat=4)]
    texts = [text[: text.index(2) + 1] if 2 in text else text for text in texts]
    best = max(texts, key=lambda text: table[[0, *text[:-1]], text].mean())
    assert drill.beam_search(lambda ids: table[ids[-1]], [0], 81, 4, 2, 1)[0] == best


def test_day43_the_token_that_comes_out_follows_the_target(rng):
    draft, target = rng.dirichlet(np.ones(3), 1), rng.dirichlet(np.ones(3), 2)
    output, uniforms = np.zeros(3), (np.arange(500) + 0.5) / 500
    for token, uniform in itertools.product(range(3), uniforms):
        count, probs = drill.speculative_accept([token], draft, target, [uniform])
        output += draft[0, token] * (np.eye(3)[token] if count else probs) / len(uniforms)
    assert_allclose(output, target[0], atol=0.002)


@pytest.mark.parametrize("bits", range(2, 9))
def test_day44_no_weight_moves_by_more_than_half_a_step(rng, bits):
    x = rng.normal(size=(5, 9))
    q, scales = drill.quantize_int8(x, bits)
    assert (np.abs(x / scales[:, None] - q) <= 0.5).all()
    assert (np.abs(q).max(axis=1) == 2 ** (bits - 1) - 1).all()


def test_day44_the_integer_layer_is_close_to_the_float_one(rng):
    x, W = rng.normal(size=(3, 40)), rng.normal(size=(40, 5))
    whole, scales = drill.quantize_int8(W.T)
    assert_allclose(drill.int8_linear(*drill.quantize_int8(x), whole.T, scales), x @ W, atol=0.2)


def test_day45_a_token_blends_its_two_best_experts(rng):
    x, router = rng.normal(size=(5, 4)), rng.normal(size=(4, 3))
    experts = [matrices(rng, ("W_gate", "W_up", "W_down")) for _ in range(3)]
    logits = x @ router
    logits[np.arange(5), logits.argmin(axis=1)] = -np.inf
    every = [drill.swiglu(x, params)[0] for params in experts]
    expected = np.einsum("ne,end->nd", softmax(logits, axis=1), every)
    assert_allclose(drill.moe_layer(x, router, experts, 2), expected)


def test_day45_an_even_load_scores_one_and_a_collapse_scores_the_number_of_experts():
    even = np.array([np.roll([3.0, 2, 1, 0], n) for n in range(4)])
    assert drill.load_balance_loss(even, 2) == pytest.approx(1)
    assert drill.load_balance_loss(np.array([[99.0, 0, 0, 0]] * 3), 1) == pytest.approx(4)
