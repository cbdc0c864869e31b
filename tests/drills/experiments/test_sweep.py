import pytest

from drills.core.errors import BrokenContent, Refused
from drills.core.runner import Runner
from drills.experiments.sweep import describe, run
from tests.drills.experiments.helpers import TEMPLATE, path_of, statuses


@pytest.fixture
def edited(tmp_path):
    def edit(old, new):
        text = TEMPLATE.read_text(encoding="utf-8")
        assert old in text
        path = tmp_path / "내 실험.py"
        path.write_text(text.replace(old, new), encoding="utf-8")
        return path

    return edit


@pytest.mark.parametrize(
    ("typed", "name", "spelled"),
    [
        ({" DType ": " FP16 "}, "dtype", "float16"),
        ({"precision": "bf16"}, "dtype", "bfloat16"),
        ({"dtype": "float"}, "dtype", "float64"),
        ({"dtype": "np.Float 32"}, "dtype", "float32"),
        ({"Shift": "Minimum"}, "shift", "min"),
        ({"scores": "spread-out"}, "scores", "spread"),
        ({"VALUES": "[1e3; −5 7..8]"}, "values", "1000,-5,7,8"),
        ({"V": "3"}, "values", "3"),
    ],
)
def test_settings_come_back_complete_and_canonical(typed, name, spelled):
    defaults = {"values": "100,500,800,1000,10000", "dtype": "float64"}
    defaults |= {"shift": "max", "scores": "auto"}
    assert run(path_of("overflow"), typed)[0] == defaults | {name: spelled}


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("overflow", {"dtpye": "float16"}, "Did you mean dtype"),
        ("overflow", {"dtype": "flaot32"}, "Did you mean float32"),
        ("overflow", {"shift": ""}, "Choose from max, min, mean, none"),
        ("overflow", {"values": "1..1e9"}, "limit of 200"),
        ("long-sums", {"values": "1e12"}, "1e12 is not a whole number from 1 to 500000"),
        ("keepdims", {"values": "2.5"}, "not a whole number"),
        ("temperature", {"values": "nan"}, "nan is not a number from"),
        ("xor", {"values": "1..21"}, "limit of 20 values"),
        ("nucleus", {"p": "0,9"}, "p takes one number, with a point"),
        ("nucleus", {"p": "high"}, "p: Cannot read"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(name, typed, cause):
    with pytest.raises(Refused, match=cause):
        run(path_of(name), typed)


@pytest.mark.parametrize(
    ("old", "new", "repair"),
    [
        ("EXPERIMENT =", "experiment =", "EXPERIMENT = Experiment"),
        ('"""Adding', '_ = """Adding', "docstring"),
        ("def add_last(x:", "def add_last(y:", "add-last asks for `y`.*x, dtype"),
        ('"add-last": add_last', '"add-last": 3', "must be a function"),
        ('"add-last":', '"yours":', "rename the variant"),
        ('Sweep("x"', 'Sweep("small x"', "parameter name"),
        ('"1e-2, 1e-4, 1e-6, 1e-7, 1e-8"', "[1, 2]", "set sweep"),
        ('"1e-2, ', '"2, ', "correct a default"),
        ('dtypes("float32")', 'dtypes("int8")', "correct a default"),
        ('dtypes("float32")', "32", "make dtype a Number"),
        ("log_x=True", 'drill="softmax"', "both drill and yours"),
        ('return result, "lost"', 'return result, "gone"', "statuses: ok, rough, lost"),
        ('return result, "lost"', 'return {}, "lost"', "cannot hold"),
        ("default=None)}, summary", "default=None)}", "have conclude return"),
    ],
)
def test_a_faulty_file_is_named_with_its_repair(edited, old, new, repair):
    with pytest.raises(BrokenContent, match=f"내 실험.py: .*{repair}"):
        run(edited(old, new), {})


def test_a_bug_in_a_variant_is_placed_on_its_line(edited):
    path = edited("(one - one) + small", "1 // 0")
    with Runner() as runner, pytest.raises(BrokenContent, match=r"실험.py, line \d+: ZeroDiv"):
        runner.run("drills.experiments.sweep:run", path=path, settings={})


def test_both_tasks_work_through_the_harness():
    path = path_of("overflow")
    source = "import numpy as np\ndef softmax(x): return np.exp(x) / np.exp(x).sum()"
    with Runner() as runner:
        runner.prepare()
        brief = runner.run("drills.experiments.sweep:describe", path=path)
        _, table = runner.run(
            "drills.experiments.sweep:run",
            path=path,
            settings={"values": "1 709 800"},
            source=source,
            function="softmax",
        )
    assert brief == describe(path)
    assert (brief.watched, brief.drill) == ("naive", "softmax")
    assert table.variants == ("naive", "stable", "yours")
    assert statuses(table, "yours") == "ok zeros nan"
    assert "overflow encountered in exp" in table.rows[2].cells["yours"].warnings


def test_the_example_in_the_docs_runs(tmp_path):
    page = (TEMPLATE.parents[2] / "docs" / "writing-experiments.md").read_text(encoding="utf-8")
    path = tmp_path / "example.py"
    path.write_text(page.split("```python\n")[1].partition("```")[0], encoding="utf-8")
    assert statuses(run(path, {})[1], "two-step") == "ok ok lost lost lost"


def test_a_solution_is_ignored_where_there_is_no_drill():
    assert run(TEMPLATE, {}, "def f(): pass", "f")[1].variants == ("add-first", "add-last")
