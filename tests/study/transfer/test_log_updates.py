from dataclasses import replace
from datetime import date, datetime

import openpyxl
import pytest

from app.study.errors import Refused
from app.study.mistakes import journal, mistake_book
from app.study.transfer.journal_import import import_log

SHEET = """\
#,Date,Problem,Notes
1,2026-09-28,Far Away,use a hashmpa
2,2026-09-28,Near By,sort first
3,2026-09-29,Far Away,again
"""


@pytest.fixture
def bring(study, tmp_path, set_now):
    set_now("2026-10-01T09:00")

    def run(text, saved_as="utf-8", **options):
        (tmp_path / "log.csv").write_text(text, encoding=saved_as)
        return import_log(study, tmp_path / "log.csv", **options)

    return run


def stored(study):
    return [(e.day.day, e.exercise, e.note) for e in journal.entries(study, oldest_first=True)]


@pytest.mark.parametrize(
    "changed",
    [
        SHEET.replace("hashmpa", "hash map"),
        SHEET.replace("\n", ",easy\n").replace("Notes,easy", "Notes,Level"),
        SHEET.replace("\n1,", "\n7,").replace("\n2,", "\n1,"),
        SHEET.replace("Near By", "Near Bay"),
        SHEET.replace("09-29", "09-30"),
        SHEET.replace("sort first", "something else entirely"),
    ],
    ids=["typo", "column", "renumbered", "name", "date", "rewritten"],
)
def test_a_changed_sheet_updates_its_entries(bring, study, changed):
    expected = [(e.day.day, e.exercise, e.note) for e in bring(changed, dry_run=True).added]
    bring(SHEET)
    again = bring(changed)
    assert again.updated and not again.added
    assert stored(study) == expected
    assert bring(changed).already_here == 3


def test_what_was_typed_in_the_app_outlives_an_update(bring, study):
    bring("Date,Problem,Notes\n2026-09-28,Far Away,one")
    (entry,) = journal.entries(study)
    journal.save(study, replace(entry, approach="Mine.", note="My own words."))
    bring("Date,Problem,Notes\n2026-09-28,Far Away,two")
    (entry,) = journal.entries(study)
    assert (entry.approach, entry.note) == ("Mine.", "two\nNote before the import: My own words.")


def test_a_second_solve_on_one_day_is_its_own_entry(bring, study):
    bring(SHEET)
    assert len(bring(SHEET + "4,2026-09-29,Far Away,a third time").added) == 1


def test_a_changed_reason_moves_the_mistake(bring, study):
    for reason in ("misread", "off-by-one"):
        bring(f"Date,Problem,Reason\n2026-09-30,Far Away,{reason}")
    assert [m.code for m in mistake_book.find(study, mistake_book.Filter())] == ["off-by-one"]


def test_a_date_written_once_serves_the_rows_below(bring, study):
    bring("Date,Problem\n2026-09-05,A\n,B\n\n〃,C\n2026-09-07,\n,D\n")
    assert [row[:2] for row in stored(study)] == [(5, "A"), (5, "B"), (5, "C"), (7, "D")]


@pytest.mark.parametrize("typed", ["26-Sep-05", "26 September 5", "26/09/05", "2026-Sep-05"])
def test_year_first(bring, typed):
    assert bring(f"Date,Problem\n{typed},A", order="year-first").added[0].day == date(2026, 9, 5)


def test_a_date_that_may_have_the_year_first_is_not_guessed(bring):
    with pytest.raises(Refused, match="--year-first"):
        bring("Date,Problem\n26-Sep-05,A")


@pytest.mark.parametrize(("note", "encoding"), [("I’m off by one", "cp1252"), ("기준", "cp949")])
def test_short_text_in_an_old_encoding_is_never_misread(bring, note, encoding):
    sheet = f"Problem,Notes\nA,{note}\n"
    try:
        logged = bring(sheet, encoding)
    except Refused as refusal:
        assert f"--encoding {encoding}" in str(refusal)
        logged = bring(sheet, encoding, encoding=encoding)
    assert logged.added[0].note == note


def test_every_tab_of_a_workbook_is_read(cli, study, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Totals", 3])
    for name, day in (("May", datetime(2026, 5, 6)), ("June", datetime(2026, 6, 7, 21))):
        tab = book.create_sheet(name)
        for row in (["Date", "Problem"], [day, "A"], [None, "B"]):
            tab.append(row)
        tab.merge_cells("A2:A3")
    book.save(tmp_path / "log.xlsx")
    assert "left out: Sheet" in cli("import", tmp_path / "log.xlsx").stdout
    assert [row[:2] for row in stored(study)] == [(6, "A"), (6, "B"), (7, "A"), (7, "B")]
