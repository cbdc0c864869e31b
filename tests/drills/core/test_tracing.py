import numpy as np

from app.study.practice import locating
from drills.core.tracing.folding import MOST_STEPS
from drills.core.tracing.values import LONGEST, brief


def traced(study, body, text="[1, 2, 3]"):
    source = "def running_sum(nums):\n" + "".join(f"    {line}\n" for line in body)
    return locating.trace(study, study.catalog.exercise("running-sum"), source, text)


def test_the_command_shows_shapes_and_the_first_nan(cli, tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("def softmax(x):\n    e = np.exp(x)\n    p = e / e.sum()\n    return p\n")
    (record,) = cli("run", "softmax", file, "--input", "[0, 1000]", "--trace", "--json").records
    steps = [(step["line"], step["values"], step["first"]) for step in record["trace"]]
    assert steps[1:] == [
        (2, {"e": "[1.0, inf]"}, "inf"),
        (3, {"p": "[0.0, nan]"}, "nan"),
        (4, {"return": "[0.0, nan]"}, ""),
    ]
    assert record["trace"][1]["shapes"] == {"e": [2]}


def test_a_long_loop_keeps_its_ends_and_its_first_nan(study):
    body = [
        "out = []",
        "for n in nums:",
        "    out.append(n * 1e999 if n == 0 else n)",
        "return out",
    ]
    steps = traced(study, body, str(list(range(-20, 20)))).steps
    rounds = [step.values["n"] for step in steps if step.line == 3]
    assert rounds == ["-20", "-19", "-18", "-17", "-16", "0", "19"]
    assert [step.folded for step in steps if step.folded] == ["15 more rounds", "18 more rounds"]
    assert [step.line for step in steps if step.first == "nan"] == [4]


def test_a_hang_and_an_endless_recursion_give_short_traces(study):
    hang = traced(study, ["i = 0", "while i < len(nums):", "    i * 1"])
    assert "Still running" in hang.note
    assert len(hang.steps) < 20
    deep = traced(study, ["rest = nums[1:]", "return running_sum(rest)"])
    assert len(deep.steps) <= MOST_STEPS
    assert deep.steps[-1].raised.startswith("RecursionError")


def test_the_line_that_raises_shows_what_it_was_given(study):
    last = traced(study, ["i = 3", "return nums[i]"]).steps[-1]
    assert (last.line, last.values) == (3, {"nums": "[1, 2, 3]", "i": "3"})
    assert last.raised == "IndexError: list index out of range"


def test_a_class_inside_a_function_and_a_raise_keep_their_lines(study):
    steps = traced(study, ["class Box:", "    size = 1", "n = Box.size", "raise KeyError(n)"]).steps
    assert [(step.line, step.raised) for step in steps[-2:]] == [(4, ""), (5, "KeyError: 1")]


def test_any_value_fits_in_a_line():
    loop = []
    loop.append(loop)
    for value in (loop, 10**5000, "x" * 10**6, np.ones((50, 50, 50)), dict.fromkeys(range(999))):
        assert 0 < len(brief(value)) <= LONGEST
