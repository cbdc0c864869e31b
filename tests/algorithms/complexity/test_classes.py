import contextlib
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.complexity.classes import compare_growth, parse_claim, pretty, split_claim
from algorithms.complexity.fit import CLASSES
from drills.core.errors import Refused

SPELLINGS = {
    "O(1)": ["constant", "O(26)", "1", "Constant time"],
    "O(log n)": ["logn", "O(log2 n)", "O(log_2(N))", "log(n^2)", "logarithmic"],
    "O(sqrt n)": ["√n", "sqrt(n)", "n^(1/2)", "n**0.5"],
    "O(n)": ["O(2n)", "linear", " o ( N ) ", "0(n)", "Ｏ（ｎ）", "time: O(n).", "O(len(nums))"],
    "O(n log n)": ["O(N log N)", "nlogn", "Θ(n lg n)", "O(n log n + n)", "O(n) + O(n·log(n))"],
    "O(n^2)": ["O(n²)", "n**2", "n*n", "quadratic", "n(n-1)/2", "O(n2)", "n squared"],
    "O(n^2 log n)": ["n²logn", "log n * n^2"],
    "O(2^n)": ["2ⁿ", "2**n + n^3", "exponential"],
    "O(n!)": ["n!", "factorial"],
    "O(n + q)": ["O(q+n)", "max(n, q)", "O(2N + Q + 1)"],
    "O(n*m)": ["O(m*n)", "mn", "n x m", "O(n×m + n)"],
    "O(n log k)": ["nlogk"],
    "O((n + q) log n)": ["O((q+n)logn)"],
    "O(min(n, m))": ["min(m,n)"],
}
factors = st.sampled_from(
    ["n", "m", "log n", "log k", "sqrt n", "n^2", "2^n", "n!", "3", "(n + q)"]
)
products = st.lists(factors, min_size=1, max_size=3).map("*".join)
claims = st.lists(products, min_size=1, max_size=3).map(" + ".join)


@pytest.mark.parametrize(("canonical", "typed"), SPELLINGS.items())
def test_spellings_of_one_class_agree(canonical, typed):
    assert {parse_claim(text) for text in [canonical, *typed]} == {canonical}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("fast", '"fast" is not a size'),
        ("O(n", "bracket"),
        ("n log", "stops short"),
        ("1/n", "shrinks"),
        ("(" * 500, "at most 120"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_claim(text)


@pytest.mark.parametrize(
    ("text", "claim", "reason"),
    [
        ("O(n log n) because of the sort", "O(n log n)", "the sort"),
        ("O(n), one pass", "O(n)", "one pass"),
        ("O(n) - 1 pass", "O(n)", "1 pass"),
        ("O(n) a dict", "O(n)", "a dict"),
        ("O(n) (a dict)", "O(n)", "a dict"),
        ("n log n 정렬 때문에", "n log n", "정렬 때문에"),
        ("O(n) + O(n log n): sort", "O(n) + O(n log n)", "sort"),
        ("O(n)", "O(n)", ""),
        ("2 loops", "2 loops", ""),
        ("n log", "n log", ""),
    ],
)
def test_a_reason_is_split_off(text, claim, reason):
    assert split_claim(text) == (claim, reason)


def test_measured_classes_are_canonical_and_in_order():
    assert [parse_claim(growth) for growth in CLASSES] == CLASSES
    assert all(compare_growth(a, b) < 0 for a, b in combinations(CLASSES, 2))


def test_every_variable_counts_as_n():
    assert compare_growth("O(n + q)", "O(n)") == compare_growth("O(m*n)", "O(n^2)") == 0


@given(claims)
def test_canonical_and_pretty_spellings_read_back(claim):
    canonical = parse_claim(claim)
    assert parse_claim(canonical) == parse_claim(pretty(canonical)) == canonical
    assert parse_claim(f"O( {claim.upper()} )") == canonical


@given(claims, claims)
def test_a_sum_grows_as_its_larger_part(a, b):
    assert compare_growth(a, b) == -compare_growth(b, a)
    assert compare_growth(f"{a} + {b}", a if compare_growth(a, b) > 0 else b) == 0


@given(st.text(max_size=30) | st.text("no()^*/+!,.log 209²", max_size=14))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(Refused):
        assert parse_claim(split_claim(text)[0]).startswith("O(")


def test_reading_claims_does_not_load_the_measurer():
    code = "import sys, algorithms.complexity.measurement; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert {"numpy", "algorithms.complexity.measure"} & set(loaded.split()) == set()
    assert "algorithms.complexity.classes" in loaded
