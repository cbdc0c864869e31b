import pytest

from app.study.practice import workspace
from app.study.practice.workspace import SolutionFile
from tests.study.learner import attempt


def kept(study):
    return [version.source for version in workspace.versions(study, "softmax")]


def test_neither_side_loses_text_when_both_edit(study):
    sheet = SolutionFile(study, study.catalog.exercise("softmax"))
    sheet.path.write_text("outside one")
    assert sheet.follow("typed, not yet saved") == "outside one"
    sheet.path.write_text("outside two")
    assert sheet.save("typed again")
    assert sheet.path.read_text() == "typed again"
    assert kept(study) == ["outside two", "typed, not yet saved"]


def test_a_solve_from_blank_resumes_until_it_passes_and_spares_the_old_answer(study):
    exercise = study.catalog.exercise("softmax")
    SolutionFile(study, exercise).save("old answer")
    blank = SolutionFile(study, exercise, from_blank=True)
    assert blank.text == exercise.starter
    blank.save("second answer")
    assert SolutionFile(study, exercise, from_blank=True).text == "second answer"
    attempt(study, "softmax", source="second answer", from_blank=True)
    assert SolutionFile(study, exercise, from_blank=True).text == exercise.starter
    assert SolutionFile(study, exercise).text == "old answer"
    assert "second answer" in kept(study)


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [("기준", "cp949"), ("I’m", "cp1252"), ("기준", "utf-16"), ("和", "sjis")],
)
def test_a_file_in_another_encoding_keeps_its_original_bytes(study, comment, encoding):
    exercise = study.catalog.exercise("softmax")
    original = f"# {comment}\n{exercise.starter}".encode(encoding)
    SolutionFile(study, exercise).path.write_bytes(original)
    sheet = SolutionFile(study, exercise)
    assert comment in sheet.text or encoding == "sjis"
    sheet.save(sheet.text + "one")
    sheet.save(sheet.text + "two")
    originals = (study.home.workspace / workspace.ORIGINALS).iterdir()
    assert [path.read_bytes() for path in originals] == [original]
