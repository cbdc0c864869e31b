from dataclasses import replace
from datetime import date, timedelta

import pytest

from app.study.errors import Refused
from app.study.mistakes import journal, mistake_book
from app.study.mistakes.problem_names import Names
from app.study.transfer.exporting import export
from app.study.transfer.journal_dates import Dates
from app.study.transfer.journal_import import import_log
from app.study.transfer.json_import import merge

SHEET = """\
문제;;;
;;;
날짜;문제;메모;링크
2026. 9. 5;56. Merge Intervals;"정렬; 그리고
합치기";https://leetcode.com/problems/merge-intervals/
2026. 9. 31;Ransom Note;;
2026. 9. 6;백준 11659;누적 합;https://www.acmicpc.net/problem/11659?a=1&b=2
"""


@pytest.fixture
def bring(study, tmp_path, set_now):
    set_now("2026-10-01T09:00")

    def run(text, encoding="utf-8", into=study, **options):
        (tmp_path / "log.csv").write_text(text, encoding=encoding, newline="\r\n")
        return import_log(into, tmp_path / "log.csv", **options)

    return run


def test_good_rows_go_in_the_bad_one_is_named_and_a_second_import_adds_nothing(
    cli, study, tmp_path
):
    (path := tmp_path / "log.CSV").write_text(SHEET, encoding="utf-8-sig", newline="\r\n")
    first = cli("import", path)
    assert first.returncode == 1 and "Added 2 journal entries." in first.stdout
    assert first.stderr.startswith('Line 6 is left out. Cannot read the date "2026. 9. 31"')
    assert cli("import", path, "--json").records[0]["added"] == 0
    assert [(e.exercise, e.day, e.note.splitlines()) for e in journal.entries(study)] == [
        (
            "백준 11659",
            date(2026, 9, 6),
            ["누적 합", "링크: https://www.acmicpc.net/problem/11659?a=1&b=2"],
        ),
        (
            "merge-intervals",
            date(2026, 9, 5),
            ["정렬; 그리고", "합치기", "링크: https://leetcode.com/problems/merge-intervals/"],
        ),
    ]


@pytest.mark.parametrize("encoding", ["utf-16", "cp949"])
def test_other_encodings_give_the_same_entries(bring, study, encoding):
    assert bring(SHEET, encoding, dry_run=True) == bring(SHEET, dry_run=True)
    assert journal.entries(study) == []


def test_text_that_is_not_understood_is_kept(bring):
    logged = bring(
        "REASON,Time Complexity (worst),Level,problem\n"
        'Off by One,"nlogn, the sort",,A\n'
        "forgot to sort,pretty fast,hard,B\n"
        "-,,,C\n"
        "misread,,,\n"
        ",,,Pow(x, n)\n"
    )
    assert [(e.reason, e.complexity, e.complexity_reason, e.note) for e in logged.added] == [
        ("off-by-one", "O(n log n)", "the sort", ""),
        ("other", "", "pretty fast", "REASON: forgot to sort\nLevel: hard"),
        ("", "", "", ""),
    ]
    assert [bad.line for bad in logged.bad_rows] == [5, 6]


def test_twin_rows_both_count_and_are_known_again_later(bring, study, set_now):
    assert len(bring("Problem\nA\nA\n").added) == 2
    edited, deleted = journal.entries(study)
    journal.save(study, replace(edited, note="changed"))
    journal.delete(study, deleted)
    set_now("2026-10-09T09:00")
    assert [entry.exercise for entry in bring("Problem\nB\nA\nA\nA\n").added] == ["B", "A"]


def test_one_sheet_imported_on_two_computers_counts_once(bring, study, other, tmp_path):
    for computer in (study, other):
        bring("Date,Problem,Reason\n2026-09-30,A,misread", into=computer)
    export(other, tmp_path / "a.json")
    assert merge(study, tmp_path / "a.json").added == {}


def test_only_a_few_recent_failures_come_back(bring, study):
    rows = [f"{date(2026, 9, 30) - timedelta(n)},P{n},misread" for n in range(100)]
    bring("\n".join(["Date,Problem,Reason", *rows, "2026-10-01,P0,"]))
    due = sorted(mistake.exercise for mistake in mistake_book.find(study, mistake_book.Filter()))
    assert due == ["P1", "P2", "P3", "P4", "P5"]


def test_our_own_journal_imports_unchanged(worked, other, tmp_path):
    export(worked, path := tmp_path / "journal.csv")
    assert import_log(worked, path).added == ()
    import_log(other, path)
    there, here = ([replace(e, key="") for e in journal.entries(s)] for s in (other, worked))
    assert there == here


def test_a_sheet_with_no_problem_column_is_refused(bring):
    with pytest.raises(Refused, match="Line 1 has: Date, Thing"):
        bring("Date,Thing\n2026-09-05,A")


def test_dates_that_could_be_either_stop_the_import(bring, study):
    sheet = "Date,Problem\n2026-01-01,A\n05/09/2026,B\n"
    with pytest.raises(Refused, match=r"Line 3.*2026-09-05 \(--day-first\).*--month-first"):
        bring(sheet)
    assert journal.entries(study) == []
    assert bring(sheet, order="month-first", dry_run=True).added[1].day == date(2026, 5, 9)
    assert bring(sheet + "25/09/2026,C").added[1].day == date(2026, 9, 5)


def test_spellings_of_a_date():
    spellings = (
        "2026-09-05|2026. 9. 5.|2026/9/5 23:10|2026-09-05T10:00:00Z|2026년 9월 5일 토요일|20260905|"
        "2026. 9. 5 오후 3:04:05|2026.09.05 (토)|46270|Sat, Sep 5th, 2026|5-Sep-26|26년 9월 5일"
    )
    dates = Dates([], None, None, date(2026, 10, 1))
    for text in spellings.split("|"):
        assert dates.read(text) == date(2026, 9, 5), text
    for text in ("9월 5일", "5-Sep"):
        assert Dates([], None, 2026, date(2026, 10, 1)).read(text) == date(2026, 9, 5)
        with pytest.raises(Refused, match="--year"):
            dates.read(text)
    for text in ("Day 3", "3", "Sep 2026", "2026-09", "yesterday", "2026-13-01", "9" * 500):
        with pytest.raises(Refused, match="Cannot read"):
            dates.read(text)


def test_spellings_of_a_name(study):
    names = Names(study)
    for name in (
        "Merge Intervals",
        "56. Merge Intervals",
        "LeetCode #56",
        "merge intervals (56)",
        "https://leetcode.com/problems/merge-intervals/description/?x=1",
    ):
        assert names.find(name) == "merge-intervals", name
    assert names.find("Meeting Rooms II") == names.find("meeting-rooms") == "meeting-rooms"
    for name in ("56", "백준 56", "56. Ransom Note", "Ransom Note"):
        assert names.find(name) is None, name


def test_one_problem_keeps_one_name_however_it_is_spelt(study, bring):
    same = (
        "Ransom Note",
        "ransom note",
        "383. Ransom Note",
        "https://leetcode.com/problems/ransom-note/",
    )
    others = "A+B", "A/B", "15649. N과 M", "15650. N과 M"
    sheet = "Date,Problem,Reason\n" + "".join(f"2026-09-30,{n},misread\n" for n in same + others)
    assert [entry.exercise for entry in bring(sheet).added] == ["Ransom Note"] * 4 + list(others)
    assert not bring(sheet).added
    assert journal.save(study, journal.Entry("383. RANSOM-NOTE")).exercise == "Ransom Note"
    assert journal.save(study, journal.Entry("A-B")).exercise == "A-B"


def test_a_mistake_is_found_by_the_note_about_it(study, bring):
    bring("Date,Problem,Reason,Notes\n2026-09-30,Ransom Note,sort-key,정렬 기준 실수\n")
    journal.save(study, journal.Entry("Ransom Note", reason="misread"))
    assert [found.code for found in mistake_book.find(study, mistake_book.Filter("기준"))] == [
        "sort-key"
    ]


def test_a_date_in_the_future_is_pointed_out(cli, tmp_path, set_now):
    set_now("2027-02-01T09:00")
    (tmp_path / "log.csv").write_text("Date,Problem\n2027-01-12,Foo\n2027-12-01,Bar\n")
    assert "1 row, such as Bar on 2027-12-01" in cli("import", tmp_path / "log.csv").stdout
