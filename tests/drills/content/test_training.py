"""Days 22 to 29: each reference is held to something independent of it."""

from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import signal, stats

from drills import earlier as drill
from drills.author import gradient


def normal(*shapes):
    rng = np.random.default_rng(0)
    return [rng.normal(size=shape) for shape in shapes]


def test_day22_the_schedule_is_a_line_and_half_a_hann_window():
    rates = [drill.cosine_schedule(step, 3, 4, 14, 1) for step in range(1, 17)]
    assert_allclose(rates, [0.75, 1.5, 2.25, *(1 + 2 * signal.windows.hann(21)[10:]), 1, 1])


def test_day23_adamw_moves_by_a_ratio_of_weighted_means():
    grads, w = normal((6, 3), 3)
    state = {"w": w}, {"w": np.zeros(3)}, {"w": np.zeros(3)}
    for step in range(1, 7):
        state = drill.adamw_step(state[0], {"w": grads[step - 1]}, *state[1:], step, 0.1, 0.5)
        ages = np.arange(step)[::-1]
        mean = np.average(grads[:step], axis=0, weights=0.9**ages)
        square = np.average(grads[:step] ** 2, axis=0, weights=0.999**ages)
        w = w - 0.1 * (mean / np.sqrt(square) + 0.5 * w)
    assert_allclose(state[0]["w"], w, atol=1e-6)


def test_day24_clipping_keeps_the_direction():
    W, b = normal((3, 4), 4)
    clipped, norm = drill.clip_grad_norm({"W": W, "b": b}, 0.5)
    assert norm == pytest.approx(np.linalg.norm(np.vstack([W, b])))
    assert_allclose(np.vstack([clipped["W"], clipped["b"]]), np.vstack([W, b]) * 0.5 / norm)


def test_day24_microbatches_add_up_to_the_whole_batch():
    [shares] = normal((10, 3))
    grads = [{"w": part.mean(axis=0)} for part in np.split(shares, [1, 4])]
    assert_allclose(drill.accumulate_gradients(grads, [1, 3, 6])["w"], shares.mean(axis=0))


def test_day25_both_norms_are_z_scores():
    x, gain, bias = normal((5, 3), 3, 3)
    assert_allclose(drill.layer_norm(x, gain, bias, 0), stats.zscore(x, axis=1) * gain + bias)
    out, mean, var = drill.batch_norm(x, gain, bias, np.zeros(3), np.ones(3), True, 0, 0)
    assert_allclose(out, stats.zscore(x, axis=0) * gain + bias)
    assert_allclose(drill.batch_norm(x[:1], gain, bias, mean, var, False, 0, 0)[0], out[:1])


@pytest.mark.parametrize("leading", [(), (4,), (2, 5)])
def test_day26_rms_norm_and_its_gradients(leading):
    x, gain, d_out = normal((*leading, 3), 3, (*leading, 3))
    unit = x / np.linalg.norm(x, axis=-1, keepdims=True)
    assert_allclose(drill.rms_norm(x, gain, 0), unit * np.sqrt(3) * gain)
    measured = gradient(lambda at: drill.rms_norm(*at, 0.1), (x, gain), d_out)
    for ours, theirs in zip(drill.rms_norm_backward(d_out, x, gain, 0.1), measured, strict=True):
        assert_allclose(ours, theirs, atol=1e-7, strict=True)


def test_day27_a_resumed_run_finds_the_same_minimum():
    def train(params, m, v, first, last, rng):
        def noisy_bowl(params):
            return 0.0, {"w": params["w"] - 2 + rng.normal(0, 0.1, 3)}

        return drill.train_loop(noisy_bowl, params, m, v, first, last, 0.2, 5, 150, 0, 1)[:3]

    start, rng = [{"w": np.zeros(3)}] * 3, np.random.default_rng(0)
    whole = train(*start, 1, 150, np.random.default_rng(0))
    data = drill.Checkpoint().save(*train(*start, 1, 40, rng), 40, rng)
    *state, step, rng = drill.Checkpoint().load(data)
    assert_array_equal(train(*state, step + 1, 150, rng)[0]["w"], whole[0]["w"])
    assert_allclose(whole[0]["w"], 2, atol=0.1)


def test_day28_merging_is_replacing_in_a_string():
    for ids, pair in product(product(b"ab", repeat=6), product(b"ab", repeat=2)):
        assert bytes(drill.merge_pair(list(ids), pair, ord("x"))) == bytes(ids).replace(
            bytes(pair), b"x"
        )


def test_day28_day29_any_text_survives_the_round_trip():
    rng = np.random.default_rng(0)
    for _ in range(30):
        text = "".join(rng.choice([*"ab  1_.\né한🙂²", "<end>"], 40))
        assert "".join(drill.pre_tokenize(text, ["<end>"])) == text
        tokenizer = drill.BPETokenizer(drill.bpe_train(text[:20], 10, ["<end>"]), ["<end>"])
        assert tokenizer.decode(tokenizer.encode(text)) == text


def test_day29_with_every_merge_learned_each_piece_is_one_token():
    text = "the other mother, aaaaa banana"
    ids = drill.BPETokenizer(drill.bpe_train(text, 100)).encode(text)
    assert len(ids) == len(drill.pre_tokenize(text))
