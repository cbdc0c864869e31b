import errno
from dataclasses import replace

import pytest

from app.study.authoring import add_day
from app.study.authoring.making import folder, unfair
from app.study.authoring.making.folder import Request, make_exercise
from app.study.authoring.making.outcome import NoExample
from app.study.authoring.verify import verify
from app.study.authoring.verify_targets import find_content
from app.study.errors import Refused
from app.study.mistakes import mistake_book
from app.study.practice import attempts, grading
from app.study.review.due_reviews import all_due
from drills.making.source import File
from tests.tui.driver import sitting

CENTRE = """
import numpy as np
import no_such_plotting

SCALE = 2

def centre(x):
    return SCALE * (x - x.mean(axis=1, keepdims=True))

no_such_plotting.show()
print(centre(np.array([[1.0, 2, 3], [3, 2, 1]])))
"""
LARGEST = "def largest(nums):\n    return max(nums)\n"
FROM_0 = "def largest(nums):\n    return max([0, *nums])\n"
POST = f"""# Centring

```python
{CENTRE}
```

```python
def centre_wrong(x):
    return x - x.mean()

def plot_rows(x):
    return print(x)

def softmax(x):
    return np.exp(x) / np.exp(x).sum()

def jitter(x):
    return x + np.random.rand()

jitter(1.0)
```
"""


def made(study, kind, source, *examples):
    return make_exercise(study, Request(kind, "own", source, "own.py", "", examples)).exercise


def test_a_made_drill_names_a_mistake_that_agrees_with_the_demo(study):
    exercise = made(study, "drill", CENTRE)
    assert "no_such" not in exercise.reference
    assert "SCALE = 2" in exercise.starter
    wrong = grading.grade(study, exercise, "def centre(x):\n    return 2 * (x - x.mean())").verdict
    assert wrong.findings[0].code == "one-row-only"
    in_place = "def centre(x):\n    x -= x.mean(1)[:, None]\n    return (x + x).tolist()"
    assert grading.grade(study, exercise, in_place).verdict.passed
    assert grading.try_input(study, exercise, in_place, "[[0, 4]]").example.expected == "[[-4, 4]]"
    assert [r.faults for r in verify(study, find_content(study, "own"))] == [()]


@pytest.mark.slow
def test_throwing_out_an_input_withdraws_its_mistake_and_its_like(study):
    exercise = made(study, "problem", LARGEST, "nums = [3, 9, 4]")
    graded = grading.grade(study, exercise, FROM_0)
    assert graded.verdict.findings[0].code == "negatives"
    assert attempts.record(study, graded).filed
    assert "at least" not in exercise.statement
    assert unfair.throw_out(study, graded) == 1
    assert "is at least 1" in exercise.statement
    assert mistake_book.find(study, mistake_book.Filter(), None) == []
    assert grading.grade(study, exercise, FROM_0).verdict.passed


@pytest.mark.slow
def test_a_thrown_out_example_leaves_the_statement(study):
    exercise = made(study, "problem", LARGEST, "[3, 9, 4]", "[1, 0, 7]")
    assert "[3, 9, 4]" in exercise.statement
    graded = grading.grade(study, exercise, FROM_0)
    verdict = grading.try_input(study, exercise, "def largest(nums):\n    return 7", "[3, 9, 4]")
    unfair.throw_out(study, replace(graded, verdict=verdict))
    assert "[3, 9, 4]" not in exercise.statement
    assert "[1, 0, 7]" in exercise.statement


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import random\ndef f(x):\n    return x + random.random()\nf(1)", "different results"),
        ("def f(x):\n    print(x)\nf(1)", "returns nothing"),
        ("def f(x):\n    return x.upper()\nf(1)", "raises AttributeError"),
        ("def f(x:\n", "cannot read line"),
        ("def f(x):\n    return x\ndef g(x):\n    return x", "--function"),
    ],
)
def test_what_cannot_be_made_is_refused_with_its_cause(study, source, cause):
    with pytest.raises(Refused, match=cause):
        made(study, "drill", source)
    assert not list(study.home.exercises.glob("*"))


def test_with_no_example_it_says_how_to_give_one(study):
    with pytest.raises(NoExample, match="nums=…"):
        made(study, "problem", LARGEST)


def test_a_full_disk_leaves_no_folder(study, monkeypatch):
    def fill(path, text):
        path.parent.mkdir(exist_ok=True)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(folder, "write_text", fill)
    with pytest.raises(OSError, match="No space"):
        folder.put_folder(study, "own", {"exercise.toml": ""})
    assert list(study.home.exercises.iterdir()) == []


def test_a_reference_keeps_what_it_needs_and_no_demo():
    file = File("T = {}\nT[1] = 2\nx = 5\ndef g(x): return T[x]\ndef f(x): return g(x)\nx = f(1)\n")
    assert file.reference("f").split("\n\n\n") == [
        "T = {}\nT[1] = 2",
        "def g(x): return T[x]",
        "def f(x): return g(x)\n",
    ]


def test_a_post_proposes_only_what_it_teaches(study):
    steps = add_day.draft_from_text(study, POST).steps
    assert [step.function for step in steps if step.function] == ["centre", "jitter"]
    assert "softmax" in [step.id for step in steps]


@pytest.mark.slow
def test_a_post_runs_only_with_leave_and_may_be_given_it_later(cli, tmp_path):
    (post := tmp_path / "post.md").write_text(POST)
    first = cli("add", post, "--yes", "--json", "--plan", "mine").records[0]
    assert not any("function" in step for step in first["steps"])
    again = cli("add", post, "--run-code", "--json", "--plan", "mine").records[0]
    assert [step["function"] for step in again["steps"] if "function" in step] == ["centre"]
    assert "different results" in again["not_made"][0]["cause"]


@pytest.mark.slow
def test_a_logged_solve_comes_back_as_a_graded_one(cli, study, tmp_path, set_now):
    (file := tmp_path / "solved.py").write_text(LARGEST)
    options = "--difficulty", "Easy", "--topic", "arrays", "--example", "[3, 9, 4]", "--json"
    entry = cli("log", "The Largest", "--code", file, *options).records[0]
    assert (entry["exercise"], entry["difficulty"], entry["code"]) == (
        "the-largest",
        "easy",
        LARGEST,
    )
    assert (
        cli("check", "the-largest", file, "--no-save", "--json").records[0]["complexity"] == "O(n)"
    )
    study.catalog.refresh()
    set_now(f"{study.today.year + 1}-12-01T10:00")
    assert [(review.form, review.exercise) for review in all_due(study)] == [
        ("solve", "the-largest")
    ]


@pytest.mark.slow
async def test_the_form_shows_the_code_before_it_runs(study):
    async with sitting() as ui:
        await ui.press("p", "a", until="Paste a post")
        await ui.paste(POST)
        await ui.sees("from the post's code")
        await ui.press("ctrl+s", until="SCALE = 2")
        assert not study.home.exercises.exists()
        await ui.press("y", until="Centring")
        await ui.until(lambda: "Paste a post" not in ui.text and "SCALE" not in ui.text)
    assert (study.home.exercises / "centre" / "starter.py").exists()
