import math
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drills.core.errors import Refused
from drills.experiments.values import MOST_VALUES, format_values, parse_values


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("100,500,800", [100, 500, 800]),
        ("100,500", [100, 500]),
        ("100,500; 800 1000", [100, 500, 800, 1000]),
        (" [3, 1, 3,] ", [3, 1, 3]),
        ("(1;2)\n3\t4", [1, 2, 3, 4]),
        ("1E3，−5，+.5 1e−2 1_000", [1000, -5, 0.5, 0.01, 1000]),
        ("Inf -infinity ∞", [math.inf, -math.inf, math.inf]),
        ("700..703", [700, 701, 702, 703]),
        ("700 .. 701 : 0.5, 9", [700, 700.5, 701, 9]),
        ("0..0.35:0.1", [0, 0.1, 0.2, 0.3]),
        ("-1...-3", [-1, -2, -3]),
        ("3..1:-1", [3, 2, 1]),
        ("0...5:.5", [index / 2 for index in range(11)]),
        ("5..5", [5]),
    ],
)
def test_reads_what_people_type(text, expected):
    assert parse_values(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" [] ", "no values"),
        ("1, two", "“two”"),
        ("700-712", "700..712"),
        ("10³", "“10³”"),
        ("10,000", "comma in 10,000"),
        ("0,5; 1,5; 2", "comma in 0,5"),
        ("1,500 2,500", "comma in 1,500"),
        ("1..", "incomplete"),
        ("1..2:", "incomplete"),
        ("1..2:0", "other than 0"),
        ("1..inf", "finite"),
        ("1e999", "too large"),
        ("0..200", "limit of 200"),
        ("-1e308..1e308:5e-324", "limit of 200"),
        pytest.param("1 " * 10**6, "10,000 characters", id="huge"),
    ],
)
def test_names_the_cause_of_a_refusal(text, cause):
    with pytest.raises(Refused, match=cause):
        parse_values(text)


@given(
    st.lists(st.floats() | st.integers(-(10**12), 10**12).map(float), min_size=1, max_size=30),
    st.sampled_from([",", ", ", " ", ";", " ; ", "\n", "\t"]),
    st.sampled_from(["{}", "[{}]", " ( {} ) "]),
)
def test_any_numbers_survive_any_separator(numbers, separator, brackets):
    text = brackets.format(format_values(numbers).replace(",", separator))
    assert repr(parse_values(text)) == repr(numbers)


@given(st.integers(-1000, 1000), st.integers(1, 50), st.integers(1, MOST_VALUES))
def test_a_range_holds_the_decimals_one_would_type(start, step, count):
    expected = [(start + step * index) / 10 for index in range(count)]
    assert parse_values(f"{expected[0]}..{expected[-1]}:{step / 10}") == expected


@given(st.text() | st.text("0123456789.:,;-e []infa"))
def test_any_text_is_read_or_refused(text):
    try:
        numbers = parse_values(text)
    except Refused as refusal:
        assert str(refusal).endswith(".")
    else:
        assert repr(parse_values(format_values(numbers))) == repr(numbers)


def test_large_and_small_numbers_are_written_briefly():
    assert format_values([10000, -1e9, 1e-7, 1e300, 0.5]) == "10000,-1e9,1e-7,1e300,0.5"


def test_reading_values_and_tables_does_not_load_numpy():
    code = "import sys, drills.experiments.values, drills.experiments.table; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "drills.experiments.values" in loaded
    assert "numpy" not in loaded
