"""Holds every drill folder, and the template, to the same standard."""

from pathlib import Path

import pytest

import drills
from drills.core.exercise import MANIFEST, load_exercise
from drills.core.judge import grade, try_input

ROOT = Path(drills.__file__).parent
FOLDERS = [path.parent for path in sorted(ROOT.glob(f"content/*/*/{MANIFEST}"))]


@pytest.fixture(params=[*FOLDERS, ROOT / "templates" / "drill"], ids=lambda folder: folder.name)
def exercise(request):
    return load_exercise(request.param)


def test_is_complete(exercise):
    assert len(exercise.known_wrong) >= 4
    assert len(set(exercise.known_right)) >= 2
    assert 2 <= len(exercise.hints) <= 3
    assert exercise.topics
    assert exercise.function in exercise.statement
    assert exercise.explanation.strip()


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
