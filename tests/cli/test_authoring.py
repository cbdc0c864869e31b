import json
import os

import click
import pytest
from click.testing import CliRunner

from app.cli import authoring
from app.cli.main import dailygrad

POST = "소프트맥스 복습\n시그모이드도 본다.\nLeetCode 56\n"


def run(*arguments, typed=None):
    return CliRunner().invoke(dailygrad, list(map(str, arguments)), input=typed)


def test_standard_input_is_added_without_blocking_and_only_once(cli):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    first = cli("add", "-", "--plan", "Blog", input=POST, env=ascii_only)
    assert "Added day 1 of a new plan, blog: 소프트맥스 복습" in first.stdout
    assert "every proposed step was kept" in first.stdout
    again = json.loads(run("add", "-", "--plan=blog", "--json", typed=POST.encode("cp949")).stdout)
    assert (again["added"], again["day"], len(again["steps"])) == (False, 1, 4)


@pytest.mark.parametrize(
    ("options", "typed", "kept"),
    [
        ([], "9\n3, 1\n", ["merge-intervals", "softmax"]),
        ([], "\n", ["softmax", "sigmoid", "merge-intervals"]),
        (["--yes"], "", ["softmax", "sigmoid", "merge-intervals"]),
        (["--no-steps"], "", []),
    ],
)
def test_steps_are_confirmed_at_a_terminal(study, tmp_path, monkeypatch, options, typed, kept):
    monkeypatch.setattr(authoring, "has_terminal", lambda: True)
    (file := tmp_path / "post.txt").write_text(POST, encoding="utf-8")
    assert run("add", file, "--plan=blog", *options, typed=typed).exit_code == 0
    day = json.loads(run("add", file, "--plan=blog", "--json").stdout)
    assert [step["id"] for step in day["steps"][1:]] == kept


def test_choices_as_people_type_them():
    assert authoring.read_choice(" 1 – 3;5, 1. ", 5) == [1, 2, 3, 5]
    assert authoring.read_choice("None", 5) == []
    with pytest.raises(click.BadParameter, match="from 1 to 5"):
        authoring.read_choice("4-2", 5)


def test_a_file_that_is_no_lesson_is_refused(study):
    refused = run("add", "-", typed=b"\x89PNG\0\0\0\xff")
    assert (refused.exit_code, "The input is not a text file" in refused.stderr) == (1, True)


def test_new_then_verify_then_break_it(study):
    path = json.loads(run("new", "experiment", "Small", "sums", "--json").stdout)["path"]
    assert run("verify", "small-sums").stdout == "Checked 1 experiment: no faults.\n"
    (study.home.experiments / "small_sums.py").write_text("def broken(:")
    failed = run("verify", path, "--json")
    record = json.loads(failed.stdout)
    assert (failed.exit_code, record["id"], record["ok"]) == (1, "small-sums", False)
    assert record["faults"][0].startswith(f"{path}, line 1")
