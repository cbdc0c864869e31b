import pytest

from tests.drills.experiments.helpers import statuses, table_of, values

EDGES = {
    "float16": (9.984375, 9.9921875, 11.09375, -17.328125),
    "bfloat16": (87.5, 88, 89, -92.5),
    "float32": (87.62422180175781, 87.62422943115234, 88.72283935546875, -103.97207641601562),
    "float64": (708.6841006047158, 708.6841006047159, 709.7827128933841, -745.1332191019411),
}


def test_naive_is_nan_from_800_and_numpy_warns():
    table = table_of("overflow")
    assert [row.input for row in table.rows] == [100, 500, 800, 1000, 10000]
    assert statuses(table, "naive") == "ok ok nan nan nan"
    assert statuses(table, "stable") == "ok ok ok ok ok"
    assert values(table, "stable")[-1] == pytest.approx([1 / 3] * 3)
    assert table.rows[0].cells["naive"].warnings == ()
    assert all("overflow encountered in exp" in r.cells["naive"].warnings for r in table.rows[2:])


@pytest.mark.parametrize(("dtype", "edges"), EDGES.items())
def test_edges_are_exact_whatever_was_swept(dtype, edges):
    names = ("last_ok", "first_zeros", "first_nan", "lowest_ok")
    found = table_of("overflow", dtype=dtype, values="1").findings
    assert found == dict(zip(names, edges, strict=True))
    swept = table_of("overflow", dtype=dtype, values=str([*edges, edges[-1] - 0.5]))
    assert statuses(swept, "naive") == "ok zeros nan ok nan"


@pytest.mark.parametrize(
    ("shift", "expected"),
    [
        ("max", "ok ok ok ok"),
        ("mean", "ok ok nan nan"),
        ("min", "ok nan nan nan"),
        ("none", "nan nan nan nan"),
    ],
)
def test_only_the_maximum_survives_spread_scores(shift, expected):
    table = table_of("overflow", scores="spread", shift=shift, values="800 1000 10000 -10000")
    assert statuses(table, "stable") == expected


def test_close_scores_match_the_lesson():
    table = table_of("overflow", scores="close", values="2000")
    assert values(table, "stable")[0] == pytest.approx([2.06e-9, 4.54e-5, 0.99995], rel=1e-3)
    assert statuses(table, "naive") == "nan"


def test_no_band_of_zeros_is_claimed_where_there_is_none():
    table = table_of("overflow", scores="spread")
    assert table.findings["first_zeros"] is None
    assert "zeros" not in table.summary


def test_no_shift_rescues_a_score_that_the_dtype_cannot_hold():
    table = table_of("overflow", dtype="float16", values="60000, 70000, inf, nan")
    assert statuses(table, "stable") == "ok nan nan nan"


@pytest.mark.parametrize("shift", ["min", "mean", "none"])
def test_changing_only_the_shift_shows_in_the_table_and_the_findings(shift):
    table = table_of("overflow", shift=shift)
    assert table.rows[-1].cells["stable"].status == "nan"
    assert f"gives way above {table.findings['stable_last_ok']:.8g}" in table.summary
