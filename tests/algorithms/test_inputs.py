from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.author import Cases, Interval, Intervals, Matrix, Number, Numbers, Queries, Text
from algorithms.specs.kind import Style
from algorithms.specs.simpler import weight
from algorithms.specs.text import PRINTABLE

CONTRACTS = {
    "window": {"nums": Numbers(shortest=1), "k": Number(1, len)},
    "bits": {"bits": Numbers(0, 1)},
    "sorted": {"nums": Numbers(ascending=True, unique=True)},
    "budgets": {"nums": Numbers(low=1), "budgets": Numbers(low=1)},
    "text": {"s": Text("01", shortest=2)},
    "grid": {"matrix": Matrix(), "queries": Queries()},
    "trips": {"trips": Intervals(0, 1000, points=False, load=(1, 100)), "seats": Number(low=1)},
    "two lists": {"first": Intervals(apart=True), "second": Intervals(apart=True)},
    "years": {"lives": Intervals(1950, 2050, points=False, shortest=1), "span": Interval()},
    "cover": {"ranges": Intervals(), "left": Number(), "right": Number(lambda _, left: left)},
}


@pytest.fixture(params=CONTRACTS, scope="module")
def cases(request):
    return Cases(CONTRACTS[request.param], print)


def test_tiny_and_drawn_inputs_are_plentiful_and_legal(cases):
    rng = Random(0)
    drawn = [cases.draw(rng, Style(size, -9, 9)) for size in range(1, 41)]
    inputs = [*cases.tiny(), *filter(None, drawn)]
    assert drawn.count(None) < 10
    assert len(inputs) > 40
    assert [arguments for arguments in inputs if cases.fault(arguments)] == []


def test_shrinking_keeps_the_contract_and_makes_headway(cases):
    start = cases.draw(Random(1), Style(5, -9, 9))
    smaller = list(cases.simpler(start))
    assert smaller
    assert all(not cases.fault(each) and weight(each) < weight(start) for each in smaller)


@given(
    st.recursive(st.none() | st.floats() | st.text(max_size=2), st.lists, max_leaves=4).filter(
        lambda value: any(character not in "[], " for character in repr(value))
    )
)
def test_values_that_are_not_whole_numbers_are_refused_in_words(value):
    for kind in (Number(), Numbers(), Matrix(), Interval(), Intervals(), Queries()):
        assert isinstance(kind.fault(value, ([1, 2],)), str)


def test_a_rule_filters_inputs_and_explains_a_refusal():
    cases = Cases(
        {"nums": Numbers()}, sum, rules={"the sum must be even": lambda n: sum(n) % 2 == 0}
    )
    assert all(sum(nums) % 2 == 0 for (nums,) in cases.tiny())
    assert cases.fault(([1],)) == "the sum must be even"


def test_results_compare_as_the_contract_says():
    loose = Cases({}, print, any_order=True, any_inner_order=True)

    def same(cases, got, expected):
        return cases.mismatch(got, expected) is None

    assert same(loose, [[3, 1], [0, 2]], [[1, 3], [2, 0]])
    assert same(loose, [0.1 + 0.2], [0.3])
    assert not same(loose, 0.3001, 0.3)
    assert not same(loose, float("nan"), 0.3)
    assert not same(loose, [0.33333], [1 / 3])
    assert same(Cases({}, print, tolerance=1e-5), [0.33333], [1 / 3])


def test_a_large_alphabet_is_described_and_not_listed():
    assert Text(PRINTABLE[::-1]).fault("가", ()).endswith("printable ASCII characters")
    assert Text("".join(map(chr, range(256)))).fault("가", ()).endswith("chr(0) to chr(255)")
