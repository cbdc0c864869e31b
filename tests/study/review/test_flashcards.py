from dataclasses import replace

import pytest

from algorithms.complexity.measurement import Measurement
from app.study.context import Study
from app.study.errors import Refused
from app.study.home import Home
from app.study.mistakes import journal
from app.study.notebook import runs
from app.study.plan.today import today
from app.study.practice import attempts
from app.study.review import flashcards, ratings, refuted
from app.study.review.flashcards import Sides
from app.study.transfer.exporting import export
from app.study.transfer.json_import import merge
from drills.experiments.table import Cell, Row, Table
from tests.study.learner import attempt


def test_a_card_is_scheduled_after_mistakes_and_travels(study, set_now, tmp_path):
    set_now("2027-03-01T10:00")
    flashcards.save(study, Sides("왜 <b>?", "a\tb"))
    flashcards.save(study, Sides("Half a card"))
    attempt(study, "softmax", "no-shift")
    set_now("2027-03-02T10:00")
    mend, card = today(study).reviews
    assert (mend.form, card.form) == ("mend", "card")
    due = ratings.rate(study, card, 4, succeeded=True).due
    export(study, tmp_path / "all.json")
    with Study(Home(tmp_path / "other")) as other:
        merge(other, tmp_path / "all.json")
        assert flashcards.find(other) == flashcards.find(study)
        assert [one.due for one in flashcards.find(other)] == [None, due]
    export(study, tmp_path / "deck.tsv")
    assert "왜 &lt;b&gt;?" in (tmp_path / "deck.tsv").read_text("utf-8")


def test_two_windows_keep_both_edits(study):
    opened = flashcards.save(study, Sides("Why?", "Because."))
    flashcards.save(study, replace(opened, question="Why shift?"), opened)
    flashcards.save(study, replace(opened, answer="Overflow."), opened)
    assert [(c.question, c.answer) for c in flashcards.find(study)] == [("Why shift?", "Overflow.")]


def test_a_refuted_claim_is_asked_once_and_marked(study):
    solve = attempt(study, "running-sum").attempt
    entry = journal.Entry("running-sum", "sums", complexity="n", space="1", attempt=solve)
    journal.save(study, entry)
    for _ in range(2):
        attempts.record_measurement(study, solve, Measurement("O(n^2)", space="O(1)"))
    (card,) = flashcards.find(study)
    marks = [refuted.is_right(study, card, typed) for typed in ("n²", "O(n)", "n^3")]
    assert marks == [True, False, False]
    with pytest.raises(Refused):
        refuted.is_right(study, card, "")
    attempt(study, "running-sum", "off-by-one")
    attempt(study, "running-sum", "misread")
    again = journal.prefilled(study, study.catalog.exercise("running-sum"))
    assert (again.approach, again.complexity, again.reason) == ("sums", "", "misread")


def test_rows_misjudged_alike_make_one_question(study):
    rows = [Row(x, {"naive": Cell(None, "nan")}) for x in (800, 900)]
    table = Table("score", ("naive",), rows)
    runs.save(study, runs.Recording(experiment="overflow", table=table, predictions=("ok", "ok")))
    (card,) = flashcards.find(study)
    assert "score = 800" in card.question
    assert [refuted.is_right(study, card, typed) for typed in ("1", "OK")] == [True, False]
