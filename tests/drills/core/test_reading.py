import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drills.core.arguments import TypedArray, parse_arguments
from drills.core.errors import Refused
from drills.core.text import read_text

NESTED = st.recursive(st.integers() | st.floats(allow_nan=False), st.lists, max_leaves=12)


@pytest.mark.parametrize(
    "typed",
    [
        "[1, -2], 3",
        "nums = [1,-2], k = 3",
        "[1, -2]\n3",
        "k=3, nums=(1, −2)",
        '{"nums": [1, -2], "k": 3}',
        "[[1, -2], 3]",
        "[1 -2] 3",
        "subarray_sum([1, -2], 3)\n# 0",
        "Input: nums = [1,-2], k = 3\nOutput: 0",
    ],
)
def test_arguments_read_as_meant(typed):
    assert parse_arguments(typed, ["nums", "k"]) == ([1, -2], 3)


def test_an_array_keeps_its_dtype():
    assert parse_arguments("np.array([1], dtype=np.float32)", ["x"]) == (
        TypedArray([1], "float32"),
    )


@pytest.mark.parametrize("typed", ["", "[1], [2]", "[open('x')]", "[1", "1), print(2", "[" * 999])
def test_other_input_is_refused(typed):
    with pytest.raises(Refused):
        parse_arguments(typed, ["x"])


@given(NESTED, NESTED)
def test_json_and_python_spellings_round_trip(first, second):
    for spell in (json.dumps, repr):
        assert parse_arguments(f"{spell(first)}, {spell(second)}", ["a", "b"]) == (first, second)


@given(st.text("[](){},:=-+.'\" \n01exnanp", max_size=20))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(Refused):
        assert len(parse_arguments(text, ["x"])) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_reads_the_same_in_each_encoding(tmp_path, encoding):
    (tmp_path / "a.py").write_bytes("x = 1  # 행마다 최댓값\r\n".encode(encoding))
    assert read_text(tmp_path / "a.py") == "x = 1  # 행마다 최댓값\n"


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_utf_8_is_never_taken_for_another_encoding(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "sample.txt"
    path.write_bytes(text.encode())
    assert read_text(path) == text


def test_a_binary_or_oversized_file_is_refused(tmp_path):
    (tmp_path / "a").write_bytes(bytes(range(256)) * 8)
    with pytest.raises(Refused, match="not a text file"):
        read_text(tmp_path / "a")
    with pytest.raises(Refused, match="limit of 1 KiB"):
        read_text(tmp_path / "a", 1024)


def test_a_symbol_that_fits_two_parameters_is_refused():
    with pytest.raises(Refused):
        parse_arguments("t=1, tokens=2", ["targets", "tokens"])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Problem,Note\nTwo Sum,I’m off by one\n", "cp1252"),
        ("# 기준\ndef f(x):\n    return x\n", "cp949"),
        ("a,b\n" * 60_000 + "café\n", "cp1252"),
        ("loss 1.9\x08\x08\x1b[0m\n", "ascii"),
    ],
    ids=["apostrophe", "comment", "late-accent", "progress-bar"],
)
def test_a_few_bytes_beyond_ascii_are_read_rightly(tmp_path, text, encoding):
    (tmp_path / "a").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a") == text
