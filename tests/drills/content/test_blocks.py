"""Days 30 to 37: each reference is held to something independent of it."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import linalg, special, stats

from drills import earlier as drill
from drills.author import gradient
from drills.core.judge import grade
from tests.content import folder_of

B, T, D, F, V, HEADS = 2, 5, 8, 6, 7, 2
CAUSAL = np.tri(T, dtype=bool)
ATTENTION = dict.fromkeys(("Wq", "Wk", "Wv", "Wo"), (D, D))
SWIGLU = {"W_gate": (D, F), "W_up": (D, F), "W_down": (F, D)}
BLOCK = ATTENTION | SWIGLU | {"attention_gain": D, "swiglu_gain": D}
MODEL = {"embedding": (V, D), "final_gain": D, "unembedding": (D, V)} | {
    f"{n}.{name}": shape for n in range(2) for name, shape in BLOCK.items()
}


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def drawn(shapes, rng):
    return {name: rng.normal(0, 0.5, shape) for name, shape in shapes.items()}


def turning(position, h):
    """The rotation as the exponential of a skew matrix, with no sine or cosine."""
    speeds = np.geomspace(1, 1e-4, h // 2, endpoint=False)
    return linalg.expm(position * np.kron(np.diag(speeds), [[0, 1], [-1, 0]]))


def attention_by_loops(x, params, turned):
    h, out = D // HEADS, np.zeros_like(x)
    turns = [turning(t * turned, h) for t in range(T)]
    for b, t, head in np.ndindex(B, T, HEADS):
        own = slice(head * h, (head + 1) * h)
        Q, K, values = (x[b, : t + 1] @ params[name][:, own] for name in ("Wq", "Wk", "Wv"))
        scores = [Q[t] @ turns[t - s] @ K[s] / h**0.5 for s in range(t + 1)]
        out[b, t] += special.softmax(scores) @ values @ params["Wo"][own]
    return out


def rms_normed(x, gain):
    return gain * x / np.sqrt(np.mean(x**2, axis=-1, keepdims=True) + 1e-5)


def block_by_loops(x, params):
    x = x + attention_by_loops(rms_normed(x, params["attention_gain"]), params, turned=True)
    z, up = (rms_normed(x, params["swiglu_gain"]) @ params[name] for name in ("W_gate", "W_up"))
    return x + (z * special.expit(z) * up) @ params["W_down"]


def test_day30_a_look_up_is_a_linear_layer_on_one_hot_rows(rng):
    ids, table = rng.integers(V - 1, size=(B, T)), rng.normal(size=(V, D))
    d_out = rng.normal(size=(B, T, D))
    assert_allclose(drill.embedding(ids, table), np.eye(V)[ids] @ table)
    measured = gradient(lambda table: np.eye(V)[ids] @ table, table, d_out)
    assert_allclose(drill.embedding_backward(d_out, ids, V), measured, atol=1e-7)


def test_day31_waves_and_turns_are_matrix_exponentials(rng):
    positions, x = np.array([0, 1, 7, -3, 90]), rng.normal(size=(T, D))
    turns = np.array([turning(position, D) for position in positions])
    assert_allclose(drill.rope(x, positions), np.vecmat(x, turns), atol=1e-9)
    waves = drill.sinusoidal_positions(abs(positions), D)
    assert_allclose(waves, [turning(p, D) @ np.tile([0, 1], D // 2) for p in abs(positions)])


def test_day32_windows_start_evenly_and_targets_follow(rng):
    inputs, targets = drill.get_batch(np.arange(10), 3000, 4, rng)
    assert_array_equal(targets, inputs[:, :1] + [1, 2, 3, 4])
    assert stats.chisquare(np.bincount(inputs[:, 0]), [500] * 6).pvalue > 0.001


def test_day32_a_check_names_a_fault_that_crashes_on_some_inputs():
    folder = folder_of("get-batch")
    source = (folder / "reference.py").read_text("utf-8").replace("- length", "- length + 1")
    assert [found.code for found in grade(folder, source, 0).findings] == ["no-room-for-target"]


def test_day32_a_text_follows_its_tempered_and_filtered_chances(rng):
    logits = np.log([1.0, 16, 4, 9])
    new = drill.generate(lambda ids: logits, [0], 900, rng, 2.0, 3)
    counts = np.bincount(new)
    assert counts[0] == 0
    assert stats.chisquare(counts[1:], [400, 200, 300]).pvalue > 0.001


def test_day33_day34_heads_attend_as_they_do_one_at_a_time(rng):
    x, params = rng.normal(size=(B, T, D)), drawn(ATTENTION, rng)
    out, _ = drill.multi_head_attention(x, params, HEADS, CAUSAL, np.arange(T))
    assert_allclose(out, attention_by_loops(x, params, turned=True))


def test_day35_gpt2s_block(rng):
    norms = {f"{half}_{name}": D for half in ("attention", "mlp") for name in ("gain", "bias")}
    p = drawn(ATTENTION | norms | {"W1": (D, F), "b1": F, "W2": (F, D), "b2": D}, rng)
    x = rng.normal(size=(B, T, D))
    normed = stats.zscore(x, axis=-1) * p["attention_gain"] + p["attention_bias"]
    middle = x + attention_by_loops(normed, p, turned=False)
    z = (stats.zscore(middle, axis=-1) * p["mlp_gain"] + p["mlp_bias"]) @ p["W1"] + p["b1"]
    expected = middle + (z * special.ndtr(z)) @ p["W2"] + p["b2"]
    # The exact GELU, and no eps.
    assert_allclose(drill.gpt2_block(x, p, HEADS), expected, atol=2e-3)


def test_day35_day36_the_model_token_by_token(rng):
    inputs, params = rng.integers(V, size=(B, T)), drawn(MODEL, rng)
    x = np.eye(V)[inputs] @ params["embedding"]
    for n in range(2):
        x = block_by_loops(x, {name: params[f"{n}.{name}"] for name in BLOCK})
    expected = rms_normed(x, params["final_gain"]) @ params["unembedding"]
    assert_allclose(drill.gpt_forward(inputs, params, HEADS)[0], expected)


def test_day36_the_count_is_that_of_real_arrays(rng):
    sizes = {name: array.size for name, array in drawn(MODEL, rng).items()}
    assert drill.count_parameters(V, D, F, 2) == sum(sizes.values())
    assert drill.count_parameters(V, D, F, 2, True) == sum(sizes.values()) - sizes["unembedding"]


def test_day37_attention_backward(rng):
    Q, K, values, d_out = (rng.normal(size=(B, *s)) for s in [(3, 4), (T, 4), (T, 2), (3, 2)])
    mask = CAUSAL[1:4]
    measured = gradient(lambda at: drill.batched_attention(*at, mask)[0], (Q, K, values), d_out)
    _, weights = drill.batched_attention(Q, K, values, mask)
    ours = drill.attention_backward(d_out, Q, K, values, weights)
    for got, expected in zip(ours, measured, strict=True):
        assert_allclose(got, expected, atol=1e-7)


def test_day37_swiglu_backward(rng):
    (x, d_out), params = rng.normal(size=(2, B, 3, D)), drawn(SWIGLU, rng)
    measured_dx, measured = gradient(lambda at: drill.swiglu(*at)[0], (x, params), d_out)
    dx, grads = drill.swiglu_backward(d_out, params, drill.swiglu(x, params)[1])
    assert_allclose(dx, measured_dx, atol=1e-6)
    for name in SWIGLU:
        assert_allclose(grads[name], measured[name], atol=1e-6)
