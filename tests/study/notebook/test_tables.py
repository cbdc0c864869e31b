import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.study.notebook import importing, own_tables, table_export, table_reading
from app.study.notebook.runs import Recording
from app.study.notebook.table_draft import TableDraft
from app.study.notebook.typed_numbers import magnitudes
from drills.core.errors import Refused

GRID = [["lr", "loss", "메모"], ["0.1", "2.5", "a, b"], ["0.01", "nan", "좋음"]]
words = st.text("ab가*_|\\`[]<>&#~$=-,;\"'. ", max_size=8).map(lambda text: f"x{text}x")
cells = st.floats().map(table_export.spell) | st.integers(-(10**20), 10**20).map(str) | words
tables = st.integers(2, 4).flatmap(
    lambda width: st.lists(st.lists(cells, min_size=width, max_size=width), min_size=1, max_size=5)
)


def column(*texts):
    return [row.input for row in own_tables.as_table([["x"], *([text] for text in texts)]).rows]


def recording(body):
    header = [f"name {n}" for n in range(len(body[0]))]
    return Recording(title="a|b", table=own_tables.as_table([header, *body]))


@pytest.mark.parametrize(
    "text",
    [
        'lr,loss,메모\n0.1,2.5,"a, b"\n0.01,nan,좋음\n',
        "lr\tloss\t메모\r0.1\t2.5\ta, b\r\r0.01\tnan\t좋음",
        "Sweep;;\n;;\nlr;loss;메모\n0.1;2.5;a, b\n0.01;nan;좋음",
        "# T\n|lr|loss|메모|\n|--:|:-:|---|\n|0.1|**2.5**|a, b|\n|0.01|`nan`|좋음|\n\nSo.",
        "lr | loss | 메모\n--- | --- | ---\n0.1 | 2.5 | a, b\n0.01 | nan | 좋음",
        "```csv\nlr;loss;메모\n0.1;2.5;a, b\n0.01;nan;좋음\n```",
    ],
)
def test_one_table_in_many_forms(text):
    assert table_reading.find_table(text).grid == GRID


def test_columns_lined_up_with_spaces():
    found = table_reading.find_table("step  val loss\n1     2.5\n20    0.7")
    assert found.grid == [["step", "val loss"], ["1", "2.5"], ["20", "0.7"]]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (["NaN", "∞", "−Inf", "-0.0", "-0"], [math.nan, math.inf, -math.inf, -0.0, -0.0]),
        (["1E-3", "1×10⁻³", "2 x 10^3", ".5", "+2"], [0.001, 0.001, 2000.0, 0.5, 2]),
        (["10 000", "1,234.5", "1,234", "１２"], [10000, 1234.5, 1234, 12]),
        (["0,5", "1,234", "1.234,5"], [0.5, 1.234, 1234.5]),
        (["007", "1e999", "1e-999", "35%", "1/3"], ["007", "1e999", "1e-999", "35%", "1/3"]),
    ],
)
def test_numbers_as_people_type_them(typed, expected):
    assert repr(column(*typed)) == repr(expected)


@pytest.mark.parametrize("typed", [["1,234", "7"], ["2,3", "0.5"], ["1.234", "0,5"]])
def test_an_ambiguous_number_stays_text_and_is_named(typed):
    assert column(*typed)[0] == typed[0]
    assert typed[0] in own_tables.doubts([["x"], *([text] for text in typed)])


def test_only_one_unit_in_a_column_is_plotted():
    assert magnitudes(["35.5%", "7 %", None, "n/a"]) == [35.5, 7, None, None]
    assert magnitudes(["125M", "7B"]) == [None, None]


@given(tables)
def test_markdown_reads_back(body):
    written = recording(body)
    found = table_reading.find_table(table_export.as_markdown(written))
    assert (found.above, found.grid) == (["a|b"], table_export.as_rows(written))
    assert found.grid[1:] == body


@given(body=tables)
def test_csv_reads_back(tmp_path_factory, body):
    path = tmp_path_factory.getbasetemp() / "round.csv"
    table_export.write(recording(body), path)
    assert table_export.as_rows(importing.read_file(path)[0].recording)[1:] == body


@given(st.text('a1.,;|-\t\n\r" \\#`e', max_size=60))
def test_any_text_is_a_full_table_or_refused(text):
    try:
        table = own_tables.as_table(table_reading.with_header(table_reading.find_table(text).grid))
    except Refused as refusal:
        assert str(refusal).endswith(".")
    else:
        assert all(tuple(row.cells) == table.variants for row in table.rows)


def test_missing_and_repeated_names_are_filled_in(tmp_path):
    (path := tmp_path / "bare.csv").write_text("1,2\n3,4\n")
    found = importing.read_file(path)[0].recording
    assert (found.title, found.table.variants, len(found.table.rows)) == ("bare", ("column 2",), 2)
    assert own_tables.as_table([["a", "a", "a"], ["1", "2", "3"]]).variants == ("a (2)", "a (3)")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b\n1,2\n3,4\n1,234,5\n", "Line 4"),
        ("a,b\n" + "1,2\n" * 2001, "2,000 rows"),
        (",".join("a" * 31), "30 columns"),
        ("a,b\n1," + "x" * 1001, "1,000 characters"),
        ("x" * 2**21, "1 MiB"),
        (" \n", "empty"),
    ],
    ids=range(6),
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        table_reading.find_table(text)


def test_a_block_pasted_over_cells_keeps_its_places_and_can_be_undone():
    table = TableDraft(GRID)
    table.go_to(2, 1)
    table.paste("7\t\n8\t9\n")
    assert table.rows[2:] == [("0.01", "7", ""), ("", "8", "9")]
    table.delete_column()
    table.insert_row()
    for _ in range(3):
        table.undo()
    assert list(map(list, table.rows)) == GRID
