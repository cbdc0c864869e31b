"""The journal as a sheet: the columns that are written, and the headings that are understood."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from app.study.context import Study
from app.study.mistakes import journal
from app.study.spreadsheets import Row, write_csv
from app.study.text import counted, squashed
from drills.core.errors import Refused

# For each field of an Entry, its headings. The first is the one written; an earlier one wins.
HEADINGS = {
    "day": "Date, Date solved, Solved on, Solved date, Solved at, Day, When, Timestamp, "
    "날짜, 일자, 일시, 푼 날짜, 푼 날, 풀이 날짜, 풀이일, 학습일, 작성일, 타임스탬프",
    "exercise": "Problem, Problem name, Problem title, Problems, Exercise, Question, Title, Name, "
    "문제, 문제명, 문제 이름, 문제 제목, 제목, 이름, Problem ID, Problem number, 문제 번호",
    "approach": "Approach, Approaches, Method, Idea, Strategy, Solution, 접근, 접근법, 접근 방법, "
    "접근 방식, 풀이, 풀이법, 풀이 방법, 풀이 방식, 해결 방법, 방법, 아이디어",
    "brute_force_first": "Brute force first, Brute force, 브루트포스, 완전 탐색",
    "complexity": "Complexity, Time complexity, Big O, 시간 복잡도, 복잡도",
    "complexity_reason": "Complexity reason, 복잡도 이유, 복잡도 근거",
    "space": "Space, Space complexity, Extra space, 공간 복잡도",
    "reason": "Reason, Failure reason, Reasons, Mistake, Mistakes, What went wrong, Went wrong, "
    "Why wrong, 틀린 이유, 실패 이유, 실패 원인, 실패 사유, 오답 이유, 오답 원인, 틀린 원인, "
    "이유, 원인, 사유, 실수",
    "note": "Note, Notes, Memo, Comment, Comments, Remarks, 메모, 노트, 비고, 오답 노트, 코멘트",
}
ROWS_SEARCHED = 50


@dataclass(frozen=True)
class Header:
    line: int
    cells: list[str]
    # Where each field that the sheet has is.
    columns: dict[str, int]

    def cell(self, cells: list[str], field: str) -> str:
        index = self.columns.get(field, len(cells))
        return cells[index] if index < len(cells) else ""

    def others(self, cells: list[str]) -> list[tuple[str, str]]:
        """The heading and text of each filled cell that belongs to no field."""
        pairs = enumerate(zip(self.cells, cells, strict=False))
        return [pair for index, pair in pairs if pair[1] and index not in self.columns.values()]


def write_journal(study: Study, path: Path, since: date | None, until: date | None) -> str:
    entries = journal.entries(study, since=since, until=until, oldest_first=True)
    rows = ([_spelled(getattr(entry, field)) for field in HEADINGS] for entry in entries)
    write_csv(path, [[names.partition(",")[0] for names in HEADINGS.values()], *rows])
    return counted(len(entries), "journal entry", "journal entries")


def find_header(rows: list[Row]) -> Header:
    """A title may also be the word "Problems", so take the row that names the most fields."""
    headers = [Header(line, cells, _columns(cells)) for line, cells in rows[:ROWS_SEARCHED]]
    if named := [header for header in headers if "exercise" in header.columns]:
        return max(named, key=lambda header: len(header.columns))
    if not rows:
        raise Refused("The file is empty.")
    likeliest = max(headers, key=lambda header: (len(header.columns), len(header.cells)))
    raise Refused(
        f"No column is headed Problem or 문제. Line {likeliest.line} has: "
        f"{', '.join(likeliest.cells)[:120]}. Name the column of problems, and import it again."
    )


def _columns(cells: list[str]) -> dict[str, int]:
    # A heading may explain or translate itself: "Date (day first)", "문제 / Problem".
    whole = [squashed(cell) for cell in cells]
    leading = [squashed(re.split(r"[(\[/\n]", cell)[0]) for cell in cells]
    columns: dict[str, int] = {}
    for spellings in (whole, leading):
        for field, names in HEADINGS.items():
            for name in map(squashed, names.split(",")):
                if name in spellings and spellings.index(name) not in columns.values():
                    columns.setdefault(field, spellings.index(name))
    return columns


def _spelled(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value
