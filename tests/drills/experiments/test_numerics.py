"""What the experiments of days 2 to 14 show."""

import math

import pytest

from tests.drills.experiments.helpers import statuses, table_of, values


@pytest.mark.parametrize(
    ("name", "variant", "expected"),
    [
        ("keepdims", "dropped", "ok error wrong error error error"),
        ("keepdims", "kept", "ok ok ok ok ok ok"),
        ("temperature", "before", "certain certain mixed mixed uniform uniform"),
        ("sigmoid-vs-softmax", "sigmoid", "under under under one over over over"),
        ("sigmoid-vs-softmax", "softmax", "one one one one one one one"),
        ("log-guard", "clip", "inf inf inf ok ok biased"),
        ("log-guard", "add", "ok ok ok ok ok biased"),
        ("log-of-softmax", "two-step", "ok ok ok off lost lost"),
        ("log-of-softmax", "one-step", "ok ok ok ok ok ok"),
        ("clipped-loss", "clipped", "ok ok ok low low low"),
        ("untrained-loss", "random", "double double above above above above"),
        ("untrained-loss", "small", "level level level level level level"),
        ("mask-value", "multiply", "leaks leaks ok ok nan nan"),
        ("mask-value", "where", "leaks leaks ok ok ok ok"),
        ("nucleus", "top-p", "one few few many flood flood"),
        ("long-sums", "running", "ok ok drifts stuck stuck stuck"),
        ("long-sums", "pairwise", "ok ok ok ok ok ok"),
        ("product-underflow", "product", "ok ok ok zero zero zero"),
        ("product-underflow", "log-sum", "ok ok ok ok ok ok"),
    ],
)
def test_the_default_run_holds_its_surprise(name, variant, expected):
    assert statuses(table_of(name), variant) == expected


def test_the_silent_batch_is_the_square_one():
    table = table_of("keepdims", columns="5")
    assert table.inputs_where("dropped", "wrong") == [5]
    assert "could not be broadcast" in table.rows[1].cells["dropped"].warnings[0]


def test_temperature_cancels_after_the_softmax_and_cannot_break_a_tie():
    assert values(table_of("temperature"), "after") == pytest.approx([0.961] * 6, abs=5e-4)
    tied = table_of("temperature", scores="tied").findings
    assert tied["entropy_floor"] == pytest.approx(math.log(2))
    assert tied["last_certain"] is None


def test_sigmoids_sum_to_one_at_the_offset_found():
    found = table_of("sigmoid-vs-softmax", scores="three").findings["sums_to_one_at"]
    assert sum(1 / (1 + math.exp(-score - found)) for score in (2, 0, -2)) == pytest.approx(1)


def test_a_clip_is_lost_beside_one_but_not_beside_zero():
    assert table_of("log-guard").findings["clip_fails_up_to"] == pytest.approx(2**-25)
    assert "inf" not in statuses(table_of("log-guard", miss="at-zero"), "clip")


def test_the_log_of_a_softmax_ends_at_the_smallest_float():
    assert table_of("log-of-softmax").findings["lowest_log"] == pytest.approx(math.log(2**-149))


def test_a_clip_reports_27_63_for_a_loss_of_1000():
    table = table_of("clipped-loss")
    assert values(table, "logits")[-1] == 1000
    assert values(table, "clipped")[-1] == table.findings["ceiling"] == -math.log(1e-12)


def test_the_smallest_step_is_not_the_best():
    table = table_of("step-size")
    assert table.inputs_where("central", "sharp") == [1e-4, 1e-6]
    assert table.rows[-1].cells["central"].status == "zero"
    assert table.findings["central_error"] < table.findings["forward_error"]
    assert "sharp" not in statuses(table_of("step-size", dtype="float16"), "central")


def test_only_relu_learns_xor_and_only_at_some_rates():
    table = table_of("xor")
    assert statuses(table, "relu") == "chance partway solved solved solved diverged"
    assert not any(loss < math.log(2) - 1e-9 for loss in values(table, "linear"))
    assert statuses(table_of("xor", task="and", values="1"), "linear") == "solved"


def test_random_scores_cost_half_their_variance_more_than_ln_v():
    table = table_of("untrained-loss", scale="1", values="50000")
    assert values(table, "zeros") == pytest.approx([math.log(50000)])
    assert table.findings["most_excess"] == pytest.approx(0.5, abs=0.02)


def test_no_mask_value_suits_a_token_that_sees_nothing():
    table = table_of("mask-value", padding="last", dtype="float32", values="-1e9 -inf")
    assert statuses(table, "where") == "leaks nan"
    assert table.findings["top_unscaled"] > 3 * table.findings["top_scaled"]


def test_doubling_the_temperature_lets_in_thousands_of_tokens():
    found = table_of("nucleus").findings
    assert found == {"kept_at_half": 1, "kept_at_1": 6, "kept_at_2": 15996}


@pytest.mark.parametrize(
    ("dtype", "term", "stall"),
    [("bfloat16", "1", 256), ("float16", "1", 2048), ("float16", "0.1", 256)],
)
def test_a_running_sum_stalls_where_the_findings_say(dtype, term, stall):
    table = table_of("long-sums", dtype=dtype, term=term, values="10000")
    assert values(table, "running") == [table.findings["stalls_at"]] == [stall]


def test_a_product_reaches_zero_or_sticks_just_above_it():
    assert table_of("product-underflow").findings["first_zero"] == 46
    likely = table_of("product-underflow", p="0.9", values="2000 4000")
    assert statuses(likely, "product") == "off off"
    assert len(set(values(likely, "product"))) == 1
    assert likely.findings["first_zero"] is None
