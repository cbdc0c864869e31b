import json
import math

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.study.notebook import importing, own_tables, runs
from app.study.notebook.columns import columns_of, pack, unpack
from app.study.notebook.curves import View, curves, smoothed, thinned
from drills.core.errors import Refused
from tests.study.notebook.log_samples import SAMPLES

PRINTS = {
    "jsonl": lambda step, value: json.dumps({"step": step, "loss": value}),
    "dict": lambda step, value: str({"loss": str(value), "step": step}),
    "words": lambda step, value: f"iter {step}: loss {value}, time 3.1ms",
    "pairs": lambda step, value: f"s:{step} loss:{value}",
    "triples": lambda step, value: f"{step} loss {value}",
    "bars": lambda step, value: f"2026-01-05 10:00:01 | step {step:>6} | loss={value}",
    "two lines": lambda step, value: f"Epoch {step}/99\n50/50 - 1s - loss: {value}",
}


def read(text, suffix=""):
    return importing.read_text(text, "log", suffix)[0].recording


def series(table):
    xs, *columns = columns_of(table)
    return {
        name: repr({float(x): float(y) for x, y in zip(xs, column, strict=True) if y is not None})
        for name, column in zip(table.variants, columns, strict=True)
    }


def written(points):
    return repr({float(x): float(y) for x, y in points.items()})


@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_gives_its_series(name):
    text, x, wanted = SAMPLES[name]
    table = read(text).table
    found = series(table)
    assert table.input_name == x
    assert {key: found.get(key) for key in wanted} == {k: written(v) for k, v in wanted.items()}


@pytest.mark.parametrize("form", PRINTS)
@given(st.lists(st.floats(), min_size=2, max_size=6))
def test_any_float_is_read_as_it_was_printed(form, values):
    points = dict(enumerate(values, 1))
    text = "\n".join(PRINTS[form](*point) for point in points.items())
    assert series(read(text).table)["loss"] == written(points)


@given(st.lists(st.sampled_from([*'01.-e,:=|/[]{}()"%\t\r\n ', "loss", "step", "epoch", "nan"])))
def test_any_text_is_a_whole_table_or_refused(parts):
    try:
        recording = read("".join(parts))
    except Refused as refusal:
        assert str(refusal).endswith(".")
    else:
        assert len(set(map(len, columns_of(recording.table)))) == 1
        curves([recording])


@pytest.mark.parametrize(
    "text",
    [
        f'{{"step": 1, "loss": {"9" * 400}}}\n{{"step": 2, "loss": 1}}',
        "epoch 1 step 5/9 loss 2\nepoch 2 step 5/9 loss 1\nepoch inf step 5/9 loss 1",
    ],
)
def test_absurd_numbers_still_plot(text):
    assert curves([read(text)]).points["loss"][-1][1] == 1


@given(st.lists(st.floats() | st.integers() | st.none() | st.text(max_size=3)))
def test_columns_are_stored_exactly(column):
    assert repr(unpack(pack([column]))) == repr([column])


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"Dear reader, hello.\nToday we look at 3 ideas, and no more.\n", "no series"),
        ("a.md", b"We saw a loss of 2.5 and went home. " + b"So it goes. " * 20, "no series"),
        ("a.json", b'{\n"log_history": [{"loss": 1', "cut short"),
        ("a.json", b'{\n"n_layer": 6,\n"n_head": 6\n}', "no list of steps"),
        ("a.csv", b"a,b\n1,2\n3,4\n5,6\n1,234,5\n", "Line 5"),
        ("a.log", b"\x1f\x8b\x08", "gzip"),
        ("a.py", b"loss = 1.0\nloss = 2.0\n", "is a script"),
        ("a.log", b"\n" * 1_000_002, "1,000,000 lines"),
        ("a.csv", b"a," * 600 + b"\n" + b"1," * 600, "500 columns"),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(Refused, match=cause):
        importing.read_file(tmp_path / name)


def test_every_markdown_table_is_read():
    text = "# A\n|x|y|\n|-|-|\n|1|2|\n\n## B\n|n|t|\n|-|-|\n|3|4|\n"
    found = [one.recording for one in importing.read_text(text, "notes", ".md")]
    assert [(one.title, one.table.variants) for one in found] == [("A", ("y",)), ("B", ("t",))]


def test_a_workbook_with_a_title_and_a_margin(tmp_path):
    book = openpyxl.Workbook()
    for row in ([None, "Sweep"], [], [None, "lr", "loss"], [None, 0.1, 2.5], [None, 1, "nan"]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    (found,) = importing.read_file(tmp_path / "a.xlsx")
    assert found.recording.title == "Sweep"
    assert series(found.recording.table) == {"loss": written({0.1: 2.5, 1: math.nan})}


def test_a_long_table_is_stored_whole_and_grouped_by_its_runs(study):
    rows = (f"{lr},{step},{lr / step}" for lr in (0.1, 0.01) for step in range(1, 1418))
    saved = runs.save(study, read("\n".join(["lr,step,loss", *rows]), ".csv"))
    found = runs.find(study, saved.reference)
    assert len(found.table.rows) == 2834
    drawn = curves([found])
    assert (drawn.x_label, list(drawn.points)) == ("step", ["lr=0.1", "lr=0.01"])
    assert drawn.points["lr=0.01"][-1] == (1417, 0.01 / 1417)
    assert list(curves([found], View(group="")).points) == ["loss"]


def test_overlaid_runs_are_named_by_what_differs():
    table = own_tables.as_table([["step", "loss"], ["1", "2"]])
    some = [runs.Recording(table=table, settings={"lr": lr, "seed": "0"}) for lr in "12"]
    assert list(curves(some).points) == ["lr=1", "lr=2"]
    with pytest.raises(Refused, match="10 runs"):
        curves(some * 6)


def test_smoothing_and_thinning_keep_what_went_wrong():
    curve = [(n, 1.0) for n in range(10_000)]
    curve[4321], curve[7000] = (4321, 99.0), (7000, math.inf)
    assert {curve[4321], curve[7000]} < set(kept := thinned(curve))
    assert len(kept) <= 1200
    assert smoothed([(0, 1.0), (1, math.inf), (2, 4.0)], 0.5) == [(0, 1), (1, math.inf), (2, 3)]
