"""Days 54 to 60: each reference is held to something independent of it."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import signal, special, stats

from drills import earlier as drill
from drills.author import gradient
from drills.grading.tiny_gpt import tiny_gpt

MASK = np.array([[1, 1, 1], [0, 1, 0], [0, 1, 1], [1, 1, 0]], bool)


def log_probs(count):
    return -np.random.default_rng(0).uniform(0.5, 1.5, (count, *MASK.shape))


def chats(seed):
    return *np.random.default_rng(seed).integers(3, size=(2, *MASK.shape)), MASK


def assert_measured(step):
    params = tiny_gpt(0)
    grads, measured = step(params)[1], gradient(lambda at: step(at)[0], params)
    for name in params:
        assert_allclose(grads[name], measured[name], atol=1e-6)


def test_day54_a_pair_spans_its_rewards():
    rewards = np.random.default_rng(0).integers(2, size=(40, 3))
    pairs = drill.preference_pairs(rewards)
    assert [prompt for prompt, _, _ in pairs] == np.flatnonzero(rewards.var(axis=1)).tolist()
    assert all(rewards[p, chosen] > rewards[p, rejected] for p, chosen, rejected in pairs)


def test_day54_dpo_has_the_measured_gradients():
    reference = tiny_gpt(1)
    assert_measured(lambda at: drill.dpo_step(chats(0), chats(1), at, reference, 2, 0.5, 0.3))


def test_day55_reinforce_follows_the_mean_reward_with_any_offset():
    logits, rewards = np.array([0.3, -1, 2]), np.array([1, 5, -2])
    weights, mask = special.softmax(logits) * (rewards + 100), np.ones((3, 1), bool)

    def loss(at):
        return drill.reinforce_loss(special.log_softmax(at)[:, None], weights, mask, 1)

    wanted = gradient(lambda at: -special.softmax(at) @ rewards, logits)
    assert_allclose(gradient(loss, logits), wanted, atol=1e-6)


def test_day55_a_baseline_is_the_mean_of_the_others():
    [rewards] = log_probs(1)
    wanted = [[np.delete(row, n).mean() for n in range(3)] for row in rewards]
    assert_allclose(drill.leave_one_out_baseline(rewards), wanted)


def test_day56_k1_and_k3_are_unbiased_and_k2_nearly():
    p, ref = np.array([0.5, 0.3, 0.2]), np.array([0.48, 0.31, 0.21])
    k1, k2, k3 = np.array(drill.kl_estimators(np.log(p), np.log(ref))) @ p
    assert_allclose([k1, k3], stats.entropy(p, ref))
    assert k2 == pytest.approx(k1, rel=0.02)


def test_day56_shaped_rewards_add_up_to_the_aim():
    (own, ref), rewards = log_probs(2), np.arange(4.0)
    shaped = drill.kl_shaped_rewards(rewards, own, ref, MASK, 0.3)
    assert_allclose(shaped.sum(axis=1), rewards - 0.3 * (own - ref).sum(axis=1, where=MASK))
    unshaped = drill.kl_shaped_rewards(rewards + 1, own, ref, MASK, 0)
    assert unshaped.argmax(axis=1).tolist() == [2, 1, 2, 1]


def test_day57_returns_are_a_filter_and_gae_reaches_them():
    rewards, values = np.random.default_rng(0).normal(size=(2, 12))
    dones = np.arange(12) % 4 == 3
    wanted = signal.lfilter([1], [1, -0.9], rewards.reshape(3, 4)[:, ::-1])[:, ::-1].ravel()
    assert_allclose(drill.discounted_returns(rewards, dones, 0.9), wanted)
    assert_allclose(drill.gae(rewards, values, dones, 7, 0.9, 1), [wanted - values, wanted])


def test_day58_the_clipped_loss_has_the_measured_gradient():
    new, old, advantages = log_probs(3)
    rest = old, advantages + 1, MASK, 0.2
    grad = drill.ppo_clip_grad(new, *rest)
    assert 0 < np.count_nonzero(grad) < MASK.sum()
    assert_allclose(grad, gradient(lambda at: drill.ppo_clip_loss(at, *rest), new), atol=1e-7)


def test_day59_advantages_are_z_scores():
    [rewards] = log_probs(1)
    assert_allclose(drill.group_advantages(rewards, eps=0), stats.zscore(rewards, axis=1))


def test_day59_on_a_fresh_batch_the_clip_changes_no_gradient():
    (own, ref), rewards = log_probs(2), np.arange(4.0)
    rest = own.copy(), ref, rewards, rewards - 1.5, MASK
    baseline, clipped = (
        gradient(lambda at, mode=mode: drill.grpo_loss(at, *rest, mode, 0.2, 0.1), own)
        for mode in ("baseline", "clipped")
    )
    assert_allclose(baseline, clipped, atol=1e-7)


def test_day60_grpo_has_the_measured_gradients():
    rewards, (old, ref) = np.array([[1.0, 0], [2, 5]]), log_probs(2)
    assert_measured(lambda at: drill.grpo_step(chats(0), rewards, old, ref, at, 2, 0.2, 0.3))


def test_day60_the_interval_is_scipys():
    rng = np.random.default_rng(0)
    before, after = rng.exponential(size=(2, 40))
    theirs = stats.bootstrap([after - before], np.mean, method="percentile", rng=rng)
    _, *ours = drill.paired_bootstrap(before, after, 10_000, rng)
    assert_allclose(ours, theirs.confidence_interval, atol=0.03)
