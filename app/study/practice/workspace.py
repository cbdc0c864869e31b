"""Solutions as plain files. Whatever is about to be replaced is first kept as a draft."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any
lazy from hashlib import sha256

from app.study.context import Study
from app.study.files import write_text
from app.study.practice.grading import read_solution
from drills.core.exercise import Exercise
from drills.core.verdict import Verdict
lazy from db.models import Attempt, Draft

VERSIONS_SHOWN = 50
ORIGINALS = "originals"
SOLVED_AGAIN = "solved again from blank"


@dataclass(frozen=True)
class EarlierVersion:
    at: str
    why: str
    source: str


def solution_path(study: Study, exercise: str, *, from_blank: bool = False) -> Path:
    """A solve from blank has its own file, so the old answer is hidden and kept."""
    folder = study.home.workspace / "review" if from_blank else study.home.workspace
    return folder / f"{exercise.replace('-', '_')}.py"


class WorkspaceFile:
    """A file that the learner's own editor may change at any time. `name` labels its drafts."""

    def __init__(self, study: Study, path: Path, name: str, starter: str) -> None:
        self._study = study
        self.path, self.name, self.starter = path, name, starter
        if not path.exists():
            write_text(path, starter)
        # What the file held when it was last read or written from here.
        self.text = read_solution(self.path)

    def save(self, text: str) -> bool:
        """Write `text`. Return whether that displaced an outside edit, which is now a draft."""
        if text == self.text:
            return False
        outside = self._on_disk()
        displaced = outside not in (self.text, text)
        if displaced:
            self.keep(outside, "edited outside, then typed over")
        self._keep_original()
        write_text(self.path, text)
        self.text = text
        return displaced

    def follow(self, shown: str) -> str | None:
        """Return the file's text if it changed outside, keeping what is `shown` as a draft."""
        outside = self._on_disk()
        if outside == self.text:
            return None
        if shown != outside:
            self.keep(shown, "before an outside edit")
        self.text = outside
        return outside

    def replace(self, shown: str, text: str, why: str) -> None:
        self.keep(shown, why)
        self.save(text)

    def keep(self, source: str, why: str) -> None:
        if source.strip() in ("", self.starter.strip()):
            return
        with self._study.writing() as store:
            last = store.first(Draft, exercise=self.name)
            if last is None or last.source != source:
                store.add(Draft(exercise=self.name, why=why, source=source))

    def _keep_original(self) -> None:
        """A file in another encoding may have been misread, so its bytes outlive the next save."""
        data = self.path.read_bytes() if self.path.exists() else b""
        if b"\0" in data or data.decode(errors="replace").encode() != data:
            name = f"{self.path.stem}-{sha256(data).hexdigest()[:8]}.py"
            kept = self._study.home.workspace / ORIGINALS / name
            kept.parent.mkdir(exist_ok=True)
            kept.write_bytes(data)
            self._study.notice(f"{self.path.name} was not UTF-8. Its original is kept as {kept}.")

    def _on_disk(self) -> str:
        return read_solution(self.path) if self.path.exists() else self.text


class SolutionFile(WorkspaceFile):
    def __init__(self, study: Study, exercise: Exercise, *, from_blank: bool = False) -> None:
        path = solution_path(study, exercise.id, from_blank=from_blank)
        super().__init__(study, path, exercise.id, exercise.starter)
        self.exercise = exercise
        if from_blank and self._is_last_pass():
            self.replace(self.text, exercise.starter, SOLVED_AGAIN)

    def put_away(self) -> None:
        """End a solve from blank, so that the next one starts blank too."""
        self.keep(self._on_disk(), SOLVED_AGAIN)
        self._keep_original()
        self.path.unlink(missing_ok=True)

    def _is_last_pass(self) -> bool:
        """True when a solve was never put away, because the terminal was closed on it."""
        with self._study.reading() as store:
            last = store.first(Attempt, exercise=self.exercise.id, status="pass", from_blank=True)
        return last is not None and last.source == self.text


def versions(study: Study, name: str) -> list[EarlierVersion]:
    """Return the latest drafts and graded attempts, newest first, each text once."""
    with study.reading() as store:
        drafts = store.find(Draft, exercise=name, limit=VERSIONS_SHOWN)
        attempts = store.find(Attempt, exercise=name, limit=VERSIONS_SHOWN)
    found = [(draft.stamp, EarlierVersion(draft.at, draft.why, draft.source)) for draft in drafts]
    found += [
        (a.stamp, EarlierVersion(a.at, _outcome(a.status, a.verdict), a.source)) for a in attempts
    ]
    newest: dict[str, EarlierVersion] = {}
    for _, version in sorted(found, key=lambda pair: -pair[0]):
        newest.setdefault(version.source, version)
    return list(newest.values())


def _outcome(status: str, verdict: dict[str, Any]) -> str:
    named = Verdict.from_json(verdict).findings
    return "passed" if status == "pass" else f"not yet: {named[0].title}" if named else "not yet"
