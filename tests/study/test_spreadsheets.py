import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.study.spreadsheets import read_rows, write_csv
from drills.core.text import read_text


@pytest.mark.parametrize("mark", ",;\t|")
def test_any_separator_gives_the_same_cells(mark):
    text = 'My log\n\nname@note\n@\n합@"a, b; c\n""d"""\nlast@ 1.5 \n'.replace("@", mark)
    assert read_rows(text) == [
        (1, ["My log"]),
        (3, ["name", "note"]),
        (5, ["합", 'a, b; c\n"d"']),
        (7, ["last", "1.5"]),
    ]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("", []),
        ("1,5;2,5\n3,5;4,5", [["1,5", "2,5"], ["3,5", "4,5"]]),
        ("\ufeffsep=;\r\na,b,c;d\r\ne,f,g", [["a,b,c", "d"], ["e,f,g"]]),
        ("Problem\nPow(x, n)\nTwo Sum", [["Problem"], ["Pow(x, n)"], ["Two Sum"]]),
        ('a,b\nc,"open\nd,e', [["a", "b"], ["c", '"open'], ["d", "e"]]),
        ('a\tb\n"so" true\tc', [["a", "b"], ['"so" true', "c"]]),
    ],
)
def test_awkward_text(text, rows):
    assert [cells for _, cells in read_rows(text)] == rows


def test_formulas_are_disarmed_and_numbers_are_not(tmp_path):
    write_csv(tmp_path / "a.csv", [["=1+1", " @x", "-inf", "-1+2", -1.5, "-2e-09", None, "확률"]])
    written = (tmp_path / "a.csv").read_bytes().decode()
    assert written == "\ufeff'=1+1,' @x,'-inf,'-1+2,-1.5,-2e-09,,확률\r\n"


cells = st.text("'=-+@,;|\t\"\n 1a확").map(str.strip)


@given(st.lists(st.lists(cells, min_size=3, max_size=3).filter(any), max_size=5))
def test_what_is_written_reads_back(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    write_csv(path, [["a", "b", "c"], *rows])
    assert [cells for _, cells in read_rows(read_text(path))][1:] == rows
