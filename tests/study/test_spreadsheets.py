from datetime import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.study.spreadsheets import Tab, read_rows, read_tabs, write_csv
from drills.core.errors import Refused
from drills.core.text import MIB, read_text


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


def test_too_many_rows_or_cells_are_refused_but_empty_rows_do_not_count():
    with pytest.raises(Refused, match="limit of 100 rows"):
        read_rows("a\n" * 8_000_000, 100)
    with pytest.raises(Refused, match="Line 2 has more than the limit"):
        read_rows("a,b\n" + "a," * 20_000)
    assert read_rows("a,b\n" + ',""\n' * 100_000 + "c,d", 2)[1] == (100_002, ["c", "d"])


def test_quotations_that_never_end_leave_each_line_a_row():
    assert len(read_rows('a","b\n' * 5000)) == 5000


def test_text_with_two_readings_is_refused_with_both(tmp_path):
    (path := tmp_path / "a.csv").write_bytes("Problem,Note\nTwo Sum,틀림\n".encode("cp949"))
    with pytest.raises(Refused, match=r'--encoding cp1252.*"틀림" \(--encoding cp949\)'):
        read_tabs(path, MIB, 9)
    assert read_tabs(path, MIB, 9, "cp949")[0].rows[1] == (2, ["Two Sum", "틀림"])
    with pytest.raises(Refused, match="not utf-8 text"):
        read_tabs(path, MIB, 9, "utf-8")


def test_a_workbook_gives_its_visible_tabs_as_text(tmp_path):
    book = openpyxl.Workbook()
    for row in (["day", "n"], [], [datetime(2026, 9, 5), 1.5, None, " 합 "]):
        book.active.append(row)
    book.create_sheet("Hidden").append(["x"])
    book["Hidden"].sheet_state = "hidden"
    book.save(path := tmp_path / "a.xlsx")
    rows = [(1, ["day", "n"]), (3, ["2026-09-05", "1.5", "", "합"])]
    assert read_tabs(path, MIB, 2) == [Tab("Sheet", rows)]
    with pytest.raises(Refused, match="limit of 1 rows"):
        read_tabs(path, MIB, 1)
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(Refused, match="not a workbook"):
        read_tabs(path, MIB, 2)
