"""Real material for a generated history: graded solutions, marked answers and a run."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from app.study.context import Study
from app.study.home import Home
from app.study.practice import grading
from db.encoding import to_json
from drills.core.exercise import Exercise
from drills.core.verdict import Finding
from drills.experiments import sweep

WRONG_PER_EXERCISE = 3
SEED = 1


@dataclass(frozen=True)
class Solution:
    source: str
    status: str
    verdict: str
    finding: Finding | None


@dataclass(frozen=True)
class Specimen:
    exercise: Exercise
    right: Solution
    wrong: list[Solution]
    # The columns of a Measured row, for a problem.
    measured: dict | None


@cache
def graded_exercises():
    """Grading them all is slow, so histories of different lengths share the work."""
    with (
        TemporaryDirectory() as folder,
        Study(Home(Path(folder))) as study,
        ThreadPoolExecutor(2) as pool,
    ):
        found = pool.map(lambda exercise: _specimen(study, exercise), study.catalog.exercises())
        return {specimen.exercise.id: specimen for specimen in found}


def marked_answers(study):
    """For each kind of question, the columns of a right answer and of a slip, with its name."""

    def answers(kind):
        question = kind.ask(SEED)
        asked = {"question": kind.id, "seed": SEED, "prompt": question.prompt}
        asked |= {"expected": question.answer, "working": question.working}
        yield asked | {"typed": question.answer, "right": True}, None
        for slip in question.slips[:1]:
            wrong = {"typed": slip.key.text, "right": False, "mistake": slip.finding.code}
            yield asked | wrong, slip.finding

    return {name: list(answers(kind)) for name, kind in study.catalog.questions().items()}


def overflow_run(study):
    settings, table = sweep.run(study.catalog.experiment("overflow"), {})
    return {
        "experiment": "overflow",
        "title": study.catalog.experiment_title("overflow"),
        "settings": settings,
        "predictions": ["ok"] * len(table.rows),
        "table": asdict(table),
    }


def _specimen(study, exercise):
    sources = [wrong.source for wrong in exercise.known_wrong[:WRONG_PER_EXERCISE]]
    right, *wrong = (
        grading.grade(study, exercise, source, seed=SEED)
        for source in (exercise.reference, *sources)
    )
    found = grading.measure(study, right)
    measured = found and {"growth": found.growth or "", "measurement": to_json(asdict(found))}
    named = [_solution(graded) for graded in wrong if graded.verdict.findings]
    return Specimen(exercise, _solution(right), named, measured)


def _solution(graded):
    verdict = graded.verdict
    finding = next(iter(verdict.findings), None)
    return Solution(graded.source, verdict.status, to_json(asdict(verdict)), finding)
