import re

import pytest

from app.study.mistakes import mistake_book
from app.study.practice.grading import GradedAttempt
from app.study.practice.held_failures import LEFT_S, READ_S, HeldFailures
from drills.core.verdict import Example, Finding, Verdict
from tests.solutions import NAIVE_SOFTMAX, RIGHT_SOFTMAX

WRONG = Verdict("fail", "", (Finding("no-shift", "No shift", ""),), Example(got="[nan]"))
NO_AXIS = RIGHT_SOFTMAX.replace("e.sum(axis=-1, keepdims=True)", "e.sum()")


def save_all(study, sources, pause):
    """Every text but the right one gets a named mistake, which is the hardest case."""
    held, exercise = HeldFailures(study), study.catalog.exercise("softmax")
    for place, source in enumerate(sources):
        verdict = Verdict("pass") if source == RIGHT_SOFTMAX else WRONG
        list(held.follow(GradedAttempt(exercise, source, 0, verdict, 1), place * pause))
    return held


def filed(study):
    return [(m.code, m.count) for m in mistake_book.find(study, mistake_book.Filter())]


def with_closers(text):
    return text + ")" * (text.count("(") - text.count(")")) + "\n"


@pytest.mark.parametrize(("editor", "pause"), [(str, 2), (str, 60), (with_closers, 2)])
def test_typing_a_right_solution_files_nothing(study, editor, pause):
    ends = [word.end() for word in re.finditer(r"\w+|\(", RIGHT_SOFTMAX)]
    typed = [editor(RIGHT_SOFTMAX[:end]) for end in ends[4:]]
    typed.insert(-3, editor(RIGHT_SOFTMAX[: ends[-4]] + " oops"))
    list(save_all(study, [*typed, RIGHT_SOFTMAX], pause).release())
    assert filed(study) == []


@pytest.mark.parametrize(("wrong", "pause"), [(NAIVE_SOFTMAX, 1), (NO_AXIS, READ_S)])
def test_a_mistake_that_is_then_mended_is_filed(study, wrong, pause):
    save_all(study, [wrong, RIGHT_SOFTMAX], pause)
    assert filed(study) == [("no-shift", 1)]


def test_a_fix_typed_in_pieces_files_only_the_mistake(study):
    pieces = (" -", " - x", " - x.max()", " - x.max(axis=-1)")
    fixing = [NAIVE_SOFTMAX.replace("exp(x", f"exp(x{piece}") for piece in pieces]
    save_all(study, [NAIVE_SOFTMAX, *fixing, RIGHT_SOFTMAX], 2)
    assert filed(study) == [("no-shift", 1)]


def test_a_mistake_that_is_left_standing_is_filed(study):
    held = save_all(study, [NAIVE_SOFTMAX, NAIVE_SOFTMAX + "# why?\n"], 1)
    assert not list(held.release(LEFT_S - 1))
    list(held.release(LEFT_S))
    assert filed(study) == [("no-shift", 1)]
