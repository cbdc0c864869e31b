import contextlib
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.complexity.classes import parse_claim, pretty, split_claim, split_space
from algorithms.complexity.fit import CLASSES
from algorithms.complexity.trends import rate_of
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
    "O(e + v)": ["O(V+E)", "O(|V| + |E|)", "V + E·α(V)", "TC: O(V + E)"],
    "O(h)": ["O(height)", "O(H)", "amortized O(h)", "worst case O(depth)"],
    "O(amount*coins)": ["amount * coins", "O(coins × amount)", "O(amount * number of coins)"],
    "O(n + m)": ["O(n1 + n2)", "O(len1+len2)", "O(rows + cols)"],
    "O(n*k*m)": ["O(mnk)"],
    "O(n*2^n)": ["O(2^n * n)", "n·2ⁿ"],
    "O(n*m*3^l)": ["O(M * N * 3^L)"],
    "O(n^(t / m))": ["O(N^(T/M))"],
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
        ("O(nlong)", '"nlong" is not a size'),
        ("O(not sure)", '"not" is not a size'),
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


@pytest.mark.parametrize(
    ("text", "time", "space"),
    [
        ("O(n) time, O(1) space", "O(n)", "O(1)"),
        ("O(n) time O(h) extra space", "O(n)", "O(h)"),
        ("Time: O(n log n) Space: O(n)", "O(n log n)", "O(n)"),
        ("time O(n^2), space O(min(m, n))", "O(n^2)", "O(min(n, m))"),
        ("space: O(1), time: O(n)", "O(n)", "O(1)"),
        ("O(1) space O(n) time", "O(n)", "O(1)"),
        ("space O(1) time O(n)", "O(n)", "O(1)"),
        ("TC: O(n) | SC: O(k)", "O(n)", "O(k)"),
        ("O(n) time and space", "O(n)", "O(n)"),
        ("linear time and constant space", "O(n)", "O(1)"),
        ("시간 O(n), 공간 O(1)", "O(n)", "O(1)"),
        ("O(n), trading space for time", "O(n)", ""),
    ],
)
def test_a_claim_about_space_is_split_off(text, time, space):
    rest, claim = split_space(text)
    assert (parse_claim(split_claim(rest)[0]), claim and parse_claim(claim)) == (time, space)


def test_measured_classes_are_canonical_and_in_order():
    assert [parse_claim(growth) for growth in CLASSES] == CLASSES
    assert all(rate_of(a) < rate_of(b) for a, b in combinations(CLASSES, 2))


def test_every_variable_counts_as_n():
    assert (rate_of("O(n + q)"), rate_of("O(m*n)")) == (rate_of("O(n)"), rate_of("O(n^2)"))


@given(claims)
def test_canonical_and_pretty_spellings_read_back(claim):
    canonical = parse_claim(claim)
    assert parse_claim(canonical) == parse_claim(pretty(canonical)) == canonical
    assert parse_claim(f"O( {claim.upper()} )") == canonical


@given(claims, claims)
def test_a_sum_grows_as_its_larger_part(a, b):
    assert rate_of(f"{a} + {b}") == max(rate_of(a), rate_of(b))


@given(st.text(max_size=30) | st.text("no()^*/+!,.log 209²", max_size=14))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(Refused):
        assert parse_claim(split_claim(text)[0]).startswith("O(")


def test_reading_claims_does_not_load_the_measurer():
    code = "import sys, algorithms.complexity.measurement; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert {"numpy", "algorithms.complexity.measure"} & set(loaded.split()) == set()
    assert "algorithms.complexity.classes" in loaded
