import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len
from rich.console import Console

from app.study.notebook import experiments, own_tables, runs, table_export
from app.study.notebook.comparison import cell_pairs
from app.study.notebook.curves import curves
from app.study.notebook.edges import between
from app.study.notebook.listing import listed
from app.study.notebook.runs import Recording
from app.views.runs import RunTable
from drills.core.errors import Refused
from drills.experiments.table import Brief

BRIEF = Brief("", "", "v", (), "", "naive", {"ok": "", "nan": ""})


def own(*rows, **words):
    return Recording(table=own_tables.as_table([row.split(",") for row in rows]), **words)


def drawn(renderable, width):
    console = Console(width=width, color_system=None)
    with console.capture() as capture:
        console.print(renderable)
    return capture.get().splitlines()


def test_special_values_survive_storage_and_edits(study):
    first = runs.save(study, own("x,y", "-0.0,nan", "inf,-inf"))
    runs.save(study, replace(first, conclusion="지수가 넘쳤다"))
    found = runs.find(study, first.reference.upper())
    assert table_export.as_rows(found) == [["x", "y"], ["-0.0", "nan"], ["inf", "-inf"]]
    assert [one.key for one in listed(study, "지수")] == [first.key]
    assert listed(study, "%") == []
    runs.delete(study, found)
    assert listed(study) == []
    with pytest.raises(Refused, match="no run"):
        runs.find(study, first.reference)


@given(st.lists(st.sampled_from([*"-+=#>*_`[]()<|~\\&!:\n", "1.", "a", "- ", "---"]), max_size=12))
def test_escaped_text_is_only_ever_text(parts):
    text = "".join(parts)
    tokens = (
        MarkdownIt().enable(["table", "strikethrough"]).parse(table_export.escape_markdown(text))
    )
    inline = [child for token in tokens for child in token.children or ()]
    assert {t.type for t in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    assert {t.type for t in inline} <= {"text", "hardbreak", "softbreak"}
    assert "".join("".join(t.content for t in inline).split()) == "".join(text.split())


def test_comparison_matches_rows_by_input():
    first = own("x,y", "1,nan", "2,0.0", "3,0.1234567", "4,1")
    second = own("x,y", "3,0.1234568", "2,-0.0", "1,nan")
    kinds = [pair.kind for pair in cell_pairs(first, second)]
    assert kinds == ["same", "different", "near", "alone"]


def test_an_empty_cell_is_no_point_and_a_failed_one_is_a_gap():
    found = curves([own("model,loss,note", "a,1,hm", "b,,", "c,oom,", "d,inf,")])
    assert found.x_label == "row"
    assert repr(found.points) == repr({"loss": [(1, 1.0), (3, math.nan), (4, math.inf)]})


@given(st.floats(allow_nan=False, allow_infinity=False), st.floats(0, 1e300))
def test_closer_values_lie_strictly_inside(low, gap):
    high = min(low + gap, 1.7e308)
    if low < high:
        inside = between(low, high)
        assert all(low < value < high for value in inside)
        assert len(inside) <= 6


def test_closer_values_are_round():
    assert between(708.0, 710.0) == [708.5, 709, 709.5]
    assert between(1e-12, 1e-6) == [1e-11, 1e-10, 1e-9, 1e-8, 1e-7]
    assert (between(2, 4), between(2, 3)) == ([3], [])


@pytest.mark.parametrize("typed", ["ok,?,nan", " OK ; ; NaN", "ok - nan", "[ok, , nan]"])
def test_predictions_as_people_type_them(typed):
    assert experiments.read_predictions(typed, BRIEF) == ["ok", "", "nan"]


def test_hangul_lines_up_and_brackets_are_text():
    lines = drawn(RunTable(own("이름,note,end", "소프트맥스,[/],#", "a[i],[l; r),#")), 80)
    assert len({cell_len(line.partition("#")[0]) for line in lines[1:]}) == 1
    assert "[/]" in lines[1]
    assert "a[i]" in lines[2]


def test_a_wide_table_continues_below():
    names = [f"column{n}" for n in range(12)]
    text = "\n".join(drawn(RunTable(own(",".join(names), ",".join("1" * 12))), 40))
    assert all(name in text for name in names)


def test_a_broken_experiment_names_its_file(study):
    study.home.experiments.mkdir()
    (study.home.experiments / "mine.py").write_text('"""Mine"""\nimport os\nos._exit(3)\n')
    study.catalog.refresh()
    with pytest.raises(Refused, match=r"mine\.py"):
        experiments.describe(study, "mine")


def test_two_windows_editing_one_table_lose_nothing(study):
    opened = runs.save(study, own("x,y", "1,nan"))
    runs.save(study, replace(opened, conclusion="Mine", table=own("x,y", "1,2").table))
    runs.save(study, replace(opened, title="Theirs", table=own("x,y", "1,3").table))
    copy, merged = runs.recordings(study)
    assert (merged.title, merged.conclusion) == ("Theirs", "Mine")
    assert [table_export.as_rows(one)[1] for one in (copy, merged)] == [["1", "2"], ["1", "3"]]
