"""What the experiments of days 46 to 53 show."""

import pytest

from tests.content import each
from tests.drills.experiments.helpers import cells_with_the_reference, statuses, table_of, values

# The statuses of the variant that is predicted, and the variant that `yours` should match.
SHOWN = {
    "patch-is-conv": ("less few few tens hundreds", "conv"),
    "compute-optimal": ("wasted worse best worse wasted", "budget"),
    "soft-gradient": ("similar tenths tenths faint gone", "scaled"),
    "reward-offset": ("none narrow narrow wide growing", "from 100"),
}


@pytest.mark.parametrize("name", each(SHOWN, quick=["compute-optimal"]))
def test_the_default_run_holds_its_surprise_and_a_right_solution_agrees(name):
    (expected, twin), table = SHOWN[name], table_of(name)
    assert statuses(table, table.variants[0]) == expected
    yours = [cell.value for cell in cells_with_the_reference(name)]
    assert yours == pytest.approx(values(table, twin))


def test_day52_the_square_keeps_the_gradient_steady():
    assert set(statuses(table_of("soft-gradient"), "scaled").split()) == {"similar"}


def test_day53_with_no_dissent_the_gap_gains_ln_2_as_the_steps_double():
    table = table_of("reward-offset", values="0")
    assert table.findings["late_growth"] == pytest.approx(0.693, abs=0.02)


@pytest.mark.slow
def test_day48_an_untrained_model_is_marked_wrong_in_every_format():
    assert set(statuses(table_of("prompt-format"), "greedy").split()) == {"none"}
