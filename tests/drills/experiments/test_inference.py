"""What the experiments of days 38 to 45 show."""

import pytest

from tests.content import each
from tests.drills.experiments.helpers import cells_with_the_reference, statuses, table_of, values

# The statuses of the variant that is predicted, and the variant that `yours` should match.
SHOWN = {
    "cache-offset": ("same near near near far", "offset"),
    "window-reach": ("faint clear faint faint none none", "window"),
    "tile-size": ("differs differs differs differs same same", "rescaled"),
    "bad-draft": ("exact near near off off", "leftover"),
    "silent-router": ("silent learns learns learns learns", "rescaled"),
}


@pytest.mark.parametrize("name", each(SHOWN, quick=["cache-offset", "bad-draft"]))
def test_the_default_run_holds_its_surprise_and_a_right_solution_agrees(name):
    (expected, twin), table = SHOWN[name], table_of(name)
    assert statuses(table, table.variants[0]) == expected
    yours = [cell.value for cell in cells_with_the_reference(name)]
    assert yours == pytest.approx(values(table, twin))


@pytest.mark.parametrize(
    ("name", "variant"),
    [("cache-offset", "offset"), ("tile-size", "rescaled"), ("bad-draft", "leftover")],
)
def test_the_right_method_is_exact_in_every_row(name, variant):
    assert set(values(table_of(name), variant)) == {0}


@pytest.mark.slow
def test_day38_the_check_passes_only_the_right_turn():
    assert statuses(table_of("planted-bug"), "check") == "passes caught caught caught caught"
