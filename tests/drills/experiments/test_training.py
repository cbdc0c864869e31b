"""What the experiments of days 22 to 29 show."""

import pytest

from tests.content import each
from tests.drills.experiments.helpers import cells_with_the_reference, statuses, table_of, values

# The statuses of the variant that is predicted, and the variant that `yours` should match.
SHOWN = {
    "adam-first-step": ("long long long long long right", "adam"),
    "decay-or-l2": ("most some some some some some", "adamw"),
    "mean-of-means": ("off same off reversed reversed reversed", "weighted"),
    "batch-mates": ("many many many few one", "batch"),
    "square-overflow": ("right right right zero zero zero", "narrow"),
    "resume-drift": ("identical apart apart apart apart close identical", "complete"),
    "merge-order": ("same same same recut recut recut", "in-order"),
}


@pytest.mark.parametrize("name", each(SHOWN, quick=["mean-of-means"]))
def test_the_default_run_holds_its_surprise_and_a_right_solution_agrees(name):
    (expected, twin), table = SHOWN[name], table_of(name)
    assert statuses(table, table.variants[0]) == expected
    yours = [cell.value for cell in cells_with_the_reference(name)]
    assert yours == pytest.approx(values(table, twin))


def test_day22_uncorrected_steps_are_longest_at_step_12():
    findings = table_of("adam-first-step").findings
    assert (round(findings["longest_step"], 1), findings["at_step"]) == (6.6, 12)


def test_day27_a_complete_checkpoint_changes_nothing():
    assert values(table_of("resume-drift", values="1, 20"), "complete") == [0, 0]


def test_day28_a_syllable_is_three_bytes():
    assert (
        statuses(table_of("bytes-per-letter"), "korean")
        == "broken broken text broken text text broken"
    )
