"""What the experiments of days 30 to 37 show."""

import pytest

from tests.content import each
from tests.drills.experiments.helpers import cells_with_the_reference, statuses, table_of, values

# The statuses of the variant that is predicted, and the variant that `yours` should match.
SHOWN = {
    "repeated-index": ("whole dented dented dented halved", "add.at"),
    "rope-shift": ("same same same drifts drifts differs", "float64"),
    "greedy-loop": ("loops loops repeats repeats varied varied", "sampled"),
    "head-scramble": ("none some some all all", "right"),
    "shuffled-words": ("same differs differs differs differs", "rope"),
    "no-residual": ("distinct distinct alike merged merged", "added"),
    "where-weights-live": ("sliver minor large large large", "table"),
    "saturated-attention": ("healthy healthy healthy weak gone gone", "queries"),
}
# What the summaries say of a variant that is not predicted.
THROUGHOUT = {
    "repeated-index": ("add.at", "whole"),
    "rope-shift": ("float64", "same"),
    "head-scramble": ("both-bad", "none"),
    "shuffled-words": ("no-mask", "same"),
    "saturated-attention": ("values", "healthy"),
}


@pytest.mark.parametrize("name", each(SHOWN, quick=["head-scramble"]))
def test_the_default_run_holds_its_surprise_and_a_right_solution_agrees(name):
    (expected, twin), table = SHOWN[name], table_of(name)
    assert statuses(table, table.variants[0]) == expected
    yours = [cell.value for cell in cells_with_the_reference(name)]
    assert yours == pytest.approx(values(table, twin))
    if name in THROUGHOUT:
        variant, status = THROUGHOUT[name]
        assert set(statuses(table, variant).split()) == {status}


def test_day32_the_greedy_text_never_ends_a_sentence():
    text = table_of("greedy-loop", values="0").findings["greedy_text"]
    assert text == "the cat sat on the cat sat on the cat"
