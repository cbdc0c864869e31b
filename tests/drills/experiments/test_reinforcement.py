"""What the experiments of days 55 to 59 show."""

import pytest

from tests.content import each
from tests.drills.experiments.helpers import cells_with_the_reference, statuses, table_of, values

# The statuses of the variant that is predicted, and the variant that `yours` should match.
SHOWN = {
    "baseline-variance": ("drowned quiet usable noisy drowned", "baseline"),
    "kl-samples": ("far-better far-better better better worse worse", "k3"),
    "lambda-dial": ("hardly-any hardly-any hardly-any some most most", "untrained"),
    "clip-map": ("off off on on on strong", "bad"),
    "silent-groups": ("none few many nearly-all many few", "group"),
}


@pytest.mark.parametrize("name", each(SHOWN, quick=["lambda-dial", "clip-map"]))
def test_the_default_run_holds_its_surprise_and_a_right_solution_agrees(name):
    (expected, twin), table = SHOWN[name], table_of(name)
    assert statuses(table, table.variants[0]) == expected
    yours = [cell.value for cell in cells_with_the_reference(name)]
    assert yours == pytest.approx(values(table, twin))


def test_day57_a_perfect_critic_needs_no_lambda():
    assert values(table_of("lambda-dial"), "perfect") == pytest.approx([1] * 6)
