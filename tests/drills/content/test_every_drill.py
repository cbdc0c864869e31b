"""Every drill is complete. `dailygrad verify` grades them all, so only a sample is graded here."""

import re
from pathlib import Path

import pytest

import drills
from drills.core.exercise import MANIFEST, content_id, load_exercise
from drills.core.judge import grade, try_input
from tests.content import each

ROOT = Path(drills.__file__).parent
FOLDERS = {content_id(path.parent): path.parent for path in ROOT.glob(f"content/*/*/{MANIFEST}")}
FOLDERS["template"] = ROOT / "templates" / "drill"
# A formula, nested results, checks and text.
SAMPLE = ("template", "softmax", "mlp-backward", "dropout", "bpe-train")
EARLIER = re.compile(r"^from drills\.earlier import (?:\([^)]*\)|.*)", re.MULTILINE)


@pytest.fixture(params=each(SAMPLE))
def exercise(request):
    return load_exercise(FOLDERS[request.param])


@pytest.mark.parametrize("name", each(sorted(FOLDERS)))
def test_is_complete(name):
    exercise = load_exercise(FOLDERS[name])
    assert len(exercise.known_wrong) >= 4
    assert len(set(exercise.known_right)) >= 2
    assert 2 <= len(exercise.hints) <= 3
    assert exercise.topics
    assert exercise.function in exercise.statement
    assert exercise.explanation.strip()
    assert EARLIER.findall(exercise.starter) == EARLIER.findall(exercise.reference)


@pytest.mark.parametrize("name", each(sorted(FOLDERS), quick=SAMPLE))
def test_the_first_example_can_be_pasted_in(name):
    exercise = load_exercise(FOLDERS[name])
    examples = exercise.statement.partition("**Example")[2]
    typed = re.search(r"^    [^→]*", examples, re.MULTILINE)[0]
    assert try_input(exercise.folder, exercise.reference, typed).passed


def test_the_starter_fails_with_no_finding(exercise):
    verdict = grade(exercise.folder, exercise.starter, 0)
    assert (verdict.status, verdict.findings, verdict.groups_passed) == ("fail", (), 0)


def test_right_solutions_pass(exercise):
    for seed, source in enumerate((exercise.reference, *exercise.known_right)):
        verdict = grade(exercise.folder, source, seed)
        assert verdict.passed, (source, verdict)


def test_each_known_wrong_solution_gets_its_own_code_and_an_input_that_shows_it(exercise):
    for seed, wrong in enumerate(exercise.known_wrong):
        verdict = grade(exercise.folder, wrong.source, seed)
        if wrong.convention:
            assert verdict.excused and not verdict.findings
            assert wrong.title in verdict.summary
        else:
            assert [found.code for found in verdict.findings[:1]] == [wrong.mistake], wrong.source
            assert verdict.findings[0].advice, wrong.mistake
        assert not try_input(exercise.folder, wrong.source, verdict.example.replay).passed


def test_the_statements_example_can_be_pasted_where_it_has_dicts_or_text(exercise):
    example = exercise.statement.partition("**Example**")[2].partition("→")[0]
    if re.search(r'[{"]|rng', example):
        text = "\n".join(line for line in example.splitlines() if line.startswith("    "))
        assert try_input(exercise.folder, exercise.reference, text).passed
