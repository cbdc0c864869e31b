"""A verdict depends on the solution, and not on the clock, the machine or the learner's tools."""

import os
import signal
import sys
import threading
import time

import pytest

from app.study.practice import attempts, grading
from app.views.verdict import trial_headline
from drills.core import bench, clock, solution, system
from drills.core.earlier import drill_folders
from drills.core.exercise import load_exercise
from drills.core.judge import grade, try_input

DRILLS = drill_folders()
SOFTMAX = """\
def softmax(x):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)
"""


def test_np_needs_no_import_and_annotations_are_never_evaluated():
    source = SOFTMAX.replace("(x):", "(x: Lst[int]):") + "softmax.__annotations__"
    verdict = grade(DRILLS["softmax"], source, 0)
    assert (verdict.status, verdict.notes) == ("pass", ())


def test_slow_code_still_meets_every_group(monkeypatch):
    monkeypatch.setattr(bench, "GROUP_S", 0)
    monkeypatch.setattr(bench, "DIAGNOSIS_S", 0)
    source = SOFTMAX.replace("return e", "return (x.ndim < 2 or len(x) < 50) * e")
    assert grade(DRILLS["softmax"], source, 0).status == "fail"


@pytest.mark.parametrize(
    ("source", "status", "line"),
    [
        (SOFTMAX.replace("    return", "    breakpoint()\n    return"), "pass", 3),
        ("np.seterr(all='raise')\n" + SOFTMAX, "fail", 1),
        (SOFTMAX.replace("    e =", "    np.seterr(all='raise')\n    e ="), "fail", 2),
    ],
)
def test_a_tool_left_on_is_named_and_nothing_is_filed(study, source, status, line):
    graded = grading.grade(study, study.catalog.exercise("softmax"), source)
    assert (graded.verdict.status, graded.verdict.findings) == (status, ())
    assert f"Line {line} " in graded.verdict.notes[0]
    assert attempts.record(study, graded).filed is None


def test_a_slow_demo_is_named_and_the_function_is_graded(monkeypatch):
    monkeypatch.setattr(solution.Solution.attempt, "__defaults__", ("", "", 0.1))
    demo = "import timeit\ntimeit.timeit(lambda: softmax(np.ones(3)), number=10**9)"
    verdict = grade(DRILLS["softmax"], SOFTMAX + demo, 0)
    assert verdict.passed
    assert verdict.notes[0].startswith("Line 5 ")


def test_time_asleep_counts_against_a_call():
    sleeper = solution.load_solution("import time\ndef f():\n    time.sleep(60)", "f")
    assert sleeper.attempt(sleeper.function, limit=0.1).raised.line == 3


def test_a_hang_keeps_its_line_on_a_system_with_no_alarm(monkeypatch):
    ticker, before = system.Ticker(), signal.signal(signal.SIGINT, clock.CLOCK._ring)
    monkeypatch.setattr(system, "on_alarm", lambda handler: ticker.start())
    monkeypatch.setattr(system, "set_alarm", ticker.set)
    try:
        endless = solution.load_solution("def f():\n    while True: pass", "f")
        outcome = endless.attempt(endless.function, limit=0.05)
    finally:
        time.sleep(0.1)
        signal.signal(signal.SIGINT, before)
    assert (outcome.hung, outcome.raised.line) == (True, 2)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process")
def test_time_spent_stopped_does_not_count(study, tmp_path):
    """The child stops itself in the middle of a call, for longer than the call's limit."""
    stop = f"""
import os, pathlib, signal
def pause(file=pathlib.Path({str(tmp_path / "pid")!r})):
    if not file.exists():
        file.write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGSTOP)
"""

    def resume():
        while not (tmp_path / "pid").exists():
            time.sleep(0.05)
        time.sleep(solution.CALL_LIMIT_S + 0.3)
        os.kill(int((tmp_path / "pid").read_text()), signal.SIGCONT)

    threading.Thread(target=resume, daemon=True).start()
    source = SOFTMAX.replace("    e =", "    pause()\n    e =") + stop
    assert grading.grade(study, study.catalog.exercise("softmax"), source).verdict.passed


def test_a_right_result_that_is_not_the_references_is_not_called_the_same():
    folder = DRILLS["cross-entropy"]
    guarded = "def cross_entropy(p, y): return -(y * np.log(p + 1e-7)).sum() / len(p)"
    far, near = (try_input(folder, guarded, f"[[{p}, {1 - p}]], [[1, 0]]") for p in (1e-12, 0.5))
    assert far.passed and "not the same" in trial_headline(far)
    assert trial_headline(near) == "✓ Same as the reference"


def test_a_prepared_child_gives_the_same_verdict(study):
    exercise = study.catalog.exercise("adam-step")
    source = exercise.known_wrong[0].source
    study.runner.prepare(exercise.folder)
    list(bench.rehearse(exercise.folder))
    assert grading.grade(study, exercise, source, seed=1).verdict == grade(
        exercise.folder, source, 1
    )


class TestEarlierDrills:
    later = load_exercise(DRILLS["mlp-backward"])
    # Right on all that its own drill tries, and not on one input of this one.
    flawed = load_exercise(DRILLS["cross-entropy-grad"]).reference + (
        "\nsound = cross_entropy_grad\n"
        "def cross_entropy_grad(z, t): return sound(z, t) * (z.tolist() != [[1, 4]])"
    )

    def test_the_learners_file_stands_in_and_takes_the_blame(self, study):
        earlier = grading.grade(study, study.catalog.exercise("cross-entropy-grad"), self.flawed)
        assert earlier.verdict.passed
        assert grading.grade(study, self.later, self.later.reference).verdict.passed
        attempts.record(study, earlier)
        graded = grading.grade(study, self.later, self.later.reference)
        assert (graded.verdict.status, graded.verdict.blamed) == ("fail", "cross-entropy-grad")
        assert attempts.record(study, graded).filed is None

    def test_a_fault_of_the_later_file_is_still_its_own(self):
        wrong = self.later.known_wrong[0]
        verdict = grade(self.later.folder, wrong.source, 0, (), {"cross-entropy-grad": self.flawed})
        assert (verdict.blamed, verdict.findings[0].code) == ("", wrong.mistake)

    def test_a_drill_cannot_be_solved_by_importing_it(self):
        with pytest.raises(BaseException, match="is the one to write here"):
            grade(self.later.folder, "from drills.earlier import mlp_backward", 0)
