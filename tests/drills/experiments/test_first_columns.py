"""The learner's column in the early experiments whose variants do not call a drill's formula."""

import pytest

from tests.drills.experiments.helpers import cells_with_the_reference, table_of, values


@pytest.mark.parametrize(
    ("name", "variant"), [("xor", "relu"), ("untrained-loss", "zeros"), ("long-sums", "wide")]
)
def test_a_right_solution_agrees_with_a_variant(name, variant):
    yours = [cell.value for cell in cells_with_the_reference(name)]
    assert yours == pytest.approx(values(table_of(name), variant))


@pytest.mark.parametrize("name", ["log-guard", "mask-value"])
def test_a_right_solution_is_sound_in_low_precision(name):
    assert {cell.status for cell in cells_with_the_reference(name)} == {"ok"}
