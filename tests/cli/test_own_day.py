"""A day with its own drill, problem and experiment, made as docs/writing-days.md says."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli.main import dailygrad
from tests.tui.driver import sitting

RMS_NORM = """import numpy as np

def rms_norm(x, eps):
    return x / np.sqrt((x**2).mean(axis=-1, keepdims=True) + eps)
"""
EPS_OUTSIDE = RMS_NORM.replace(" + eps)", "))").replace("/ np", "/ (eps + np")
LONGEST_RUN = """from itertools import groupby

def longest_run(text):
    return max((len(list(run)) for _, run in groupby(text)), default=0)
"""


def wrong(mistake, source, wording=""):
    return f"[[wrong]]\nmistake = '{mistake}'\n{wording}\nsource = '''\n{source}'''\n"


def right(source):
    return f"[[right]]\nsource = '''\n{source}'''\n"


DRILL = {
    "exercise.toml": """kind = "drill"
title = "RMS norm"
function = "rms_norm"
parameters = ["x", "eps"]
topics = ["normalisation"]
minutes = 10
hints = ["Each row has a size of its own.", "Square, average, add eps, and take the root."]
""",
    "statement.md": "Divide each row of `x` by √(the mean of its squares + `eps`).\n",
    "explanation.md": "`eps` keeps a row of zeros from dividing by zero.\n",
    "starter.py": "def rms_norm(x, eps):\n    raise NotImplementedError\n",
    "reference.py": RMS_NORM,
    "cases.py": """from drills.author import Array, Drill, Number

DRILL = Drill(
    parameters={"x": Array("N? C"), "eps": Number(1e-6, 1)},
    cases={"one row": [([3, 4], 0.5)], "a batch": [([[1, 2, 3], [0, 0, 6]], 0.01)]},
)
""",
    "solutions.toml": wrong("eps-outside", EPS_OUTSIDE, "title = 'Outside'\nadvice = 'Go in.'")
    + wrong("sum-not-mean", RMS_NORM.replace("mean", "sum"))
    + wrong("wrong-axis", RMS_NORM.replace("axis=-1", "axis=0"))
    + wrong("missing-keepdims", RMS_NORM.replace(", keepdims=True", ""))
    + right(RMS_NORM.replace("x**2", "x * x"))
    + right("def rms_norm(x, eps):\n    return (x.T / ((x.T**2).mean(0) + eps) ** 0.5).T\n"),
}
PROBLEM = {
    "exercise.toml": """kind = "problem"
title = "Longest run"
function = "longest_run"
parameters = ["text"]
topics = ["two-pointers"]
difficulty = "easy"
minutes = 15
best = "O(n)"
hints = ["Compare each letter with the one before.", "Start counting again when they differ."]
""",
    "statement.md": "Return the length of the longest run of one letter in `text`, or 0.\n",
    "explanation.md": "One pass finds every run.\n",
    "starter.py": "def longest_run(text):\n    raise NotImplementedError\n",
    "reference.py": LONGEST_RUN,
    "cases.py": """from algorithms.author import Cases, Text

def brute_force(text):
    return max((n + 1 for n in range(len(text)) for c in "ab" if c * (n + 1) in text), default=0)

CASES = Cases({"text": Text(letters="ab")}, brute_force, named={"the example": ("aabbb",)})
""",
    "shapes.py": 'SHAPES = {"one long run": lambda n: ("a" * n,)}\n',
    "solutions.toml": wrong("empty-input", LONGEST_RUN.replace(", default=0", ""))
    + wrong("off-by-one", LONGEST_RUN.replace("(run))", "(run)) - 1"))
    + wrong("wrong-approach", LONGEST_RUN.replace("groupby(text)", "groupby(sorted(text))"))
    + right(LONGEST_RUN.replace("len(list(run))", "sum(1 for _ in run)"))
    + right("def longest_run(t):\n    return max(map(len, t.split('a') + t.split('b')))\n"),
}
EXPERIMENT = '''"""Squares in half precision

RMS norm squares its input first.
"""

import numpy as np

from drills.experiments.author import Experiment, Sweep, dtypes


def plain(v, dtype):
    x = np.array([v, v], dtype)
    return x / np.sqrt((x * x).mean())


EXPERIMENT = Experiment(
    sweep=Sweep("v", "The size of each entry", "1, 100, 300"),
    settings={"dtype": dtypes("float16")},
    variants={"plain": plain},
    judge=lambda result: (result[0], "ok" if result[0] else "zero"),
    question="What comes out?",
    statuses={"ok": "About 1", "zero": "Exactly 0"},
    drill="rms-norm",
    yours=lambda function, v, dtype: function(np.array([v, v], dtype), 1e-6),
)
'''
DAY = """---
steps:
  - lesson
  - drill: rms-norm
  - experiment: big-squares
  - problem: longest-run
---
# Normalising rows

Bring every row to the same size.
"""


def run(*arguments, status=0):
    done = CliRunner().invoke(dailygrad, [*map(str, arguments), "--json"], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return [json.loads(line) for line in done.stdout.splitlines()]


def new(*arguments):
    return Path(run("new", *arguments)[0]["path"])


def check(exercise, source, status=0):
    Path(run("show", exercise)[0]["file"]).write_text(source, encoding="utf-8")
    return run("check", exercise, status=status)[0]


@pytest.mark.slow
async def test_a_new_day_is_written_verified_and_finished(ready_home):
    for kind, name, files in [("drill", "rms-norm", DRILL), ("problem", "longest-run", PROBLEM)]:
        folder = new(kind, name)
        for file, text in files.items():
            (folder / file).write_text(text, encoding="utf-8")
    new("experiment", "big-squares").write_text(EXPERIMENT, encoding="utf-8")
    new("day", "Warming up", "--plan", "mine")
    new("day", "Normalising rows", "--plan", "mine").write_text(DAY, encoding="utf-8")
    assert [item["faults"] for item in run("verify", ready_home)] == [[]] * 5

    run("plan", "mine", "--start", 2)
    assert check("rms-norm", EPS_OUTSIDE, status=1)["mistakes"][0] == "eps-outside"
    check("rms-norm", RMS_NORM)
    check("longest-run", LONGEST_RUN)
    run("log", "longest-run", "--complexity", "O(n), one pass")
    [table] = run("experiment", "big-squares", "--predict", "ok,ok,zero")
    assert [row["cells"]["yours"]["status"] for row in table["rows"]] == ["ok", "ok", "zero"]
    assert [step["done"] for step in run("today")[0]["steps"]] == [False, True, True, True]

    async with sitting() as learner:
        await learner.sees("Day 2 of 2 · Normalising rows")
        await learner.press("enter")
        await learner.sees("That is the lesson")
        await learner.press("ctrl+n")
        await learner.settled()
    assert run("plan")[1]["state"] == "finished"
