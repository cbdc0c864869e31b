"""What the experiments of days 15 to 21 show."""

import pytest

from drills.experiments.yours import report_cells
from tests.content import each
from tests.drills.experiments.helpers import (
    cells_with_the_reference,
    path_of,
    statuses,
    table_of,
    values,
)

# The statuses of the variant that is predicted, and the variant that `yours` should match.
SHOWN = {
    "gradient-cost": ("little little little most most", "formula"),
    "vanishing-slope": ("most most some some vanished vanished", "silu"),
    "twin-neurons": ("stuck stuck partway partway partway solved", "wide"),
    "shared-node": ("right high high wild wild", "in-order"),
    "scalar-cost": ("few many many flood flood", "numbers"),
    "init-scale": ("vanishes vanishes steady grows explodes", "relu"),
    "ravine": ("slow quick quick slow crawls", "ravine"),
}


@pytest.mark.parametrize("name", each(SHOWN, quick=["shared-node", "scalar-cost"]))
def test_the_default_run_holds_its_surprise_and_a_right_solution_agrees(name):
    (expected, twin), table = SHOWN[name], table_of(name)
    assert statuses(table, table.variants[0]) == expected
    yours = [cell.value for cell in cells_with_the_reference(name)]
    assert yours == pytest.approx(values(table, twin))


def test_a_class_that_raises_costs_only_its_own_column():
    cells = []
    source = "class Value:\n    def __init__(self, data):\n        self.data = np.log(data, 1, 2)"
    report_cells(path_of("scalar-cost"), {}, source, "Value", cells.append)
    assert {cell.status for cell in cells} == {"error"}
    assert cells[0].warnings[0].startswith("Line 3: TypeError")


def test_day17_twins_learn_what_one_unit_does():
    table = table_of("twin-neurons", values="0")
    assert values(table, "wide") == pytest.approx(values(table, "single"), abs=0.002)
    assert table.findings["twins_spread"] < 1e-12


def test_day21_the_ravine_takes_as_long_as_its_introduction_says():
    table = table_of("ravine", values="0")
    assert values(table, "ravine") == [688]
    assert table.findings == {"best_momentum": 0.8, "fewest_steps": 101}
