"""Each shape of problem is drawn, typed in, judged, shrunk and diagnosed."""

import tomllib
from pathlib import Path

import pytest

from drills.core.judge import grade, try_input

PROBLEMS = tomllib.loads(Path(__file__).with_name("contracts.toml").read_text(encoding="utf-8"))
SLOW = ("reach",)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name in SLOW)) for name in PROBLEMS]
)
def test_the_reference_passes_and_a_slip_is_shown_on_a_small_input(own_problem, name):
    problem = PROBLEMS[name]
    right, manifest = problem["reference"], problem.get("manifest", "")
    folder = own_problem(name, problem["parameters"], problem["cases"], right, manifest)
    assert grade(folder, right, 0).passed
    assert try_input(folder, right, problem["typed"]).passed

    wrong = right.replace(*problem["slip"])
    verdict = grade(folder, wrong, 0)
    assert verdict.status == "fail"
    assert len(verdict.example.replay) < 100
    if "named" in problem:
        assert [finding.code for finding in verdict.findings[:1]] == [problem["named"]]
    if problem.get("named") != "stale-state":
        assert not try_input(folder, wrong, verdict.example.replay).passed
