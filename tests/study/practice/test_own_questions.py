import sys

import pytest

from app.study.authoring import templates
from app.study.authoring.verify import verify
from app.study.authoring.verify_targets import find_content
from app.study.errors import Refused
from app.study.practice import questions


def test_an_own_question_is_posed_in_the_child_and_names_its_slip(study):
    path = templates.new_content(study, "question", "row-mean")
    posed = questions.pose(study, "row-mean")
    assert posed.title == "The mean of three numbers"
    assert not [name for name in sys.modules if name.endswith("row_mean")]
    assert questions.answer(study, posed, posed.question.answer).status == "right"
    slipped = questions.answer(study, posed, posed.question.slips[0].answer)
    assert slipped.finding.code == "sum-not-mean"
    assert [one.faults for one in verify(study, find_content(study, str(path)))] == [()]


@pytest.mark.parametrize(
    ("body", "cause"),
    [("x = 1", "define ask"), ("def ask(rng): return 3", "return Question"), ("1 / 0", "line 2")],
)
def test_a_broken_one_names_its_repair(study, body, cause):
    templates.new_content(study, "question", "bent").write_text(f'"""Bent"""\n{body}\n')
    with pytest.raises(Refused, match=cause):
        questions.pose(study, "bent")
    [result] = verify(study, find_content(study, "bent"))
    assert result.faults
