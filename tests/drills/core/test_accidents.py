"""Whatever a solution does, the case is named, nothing passes and no process is left."""

import sys
import threading

import pytest

from app.study.practice import grading
from drills.core.runner import Cancelled
from tests.processes import eventually, processes_of
from tests.solutions import RIGHT_SOFTMAX

ACCIDENTS = {
    "endless loop": ("while True: pass", "timeout", "did not finish"),
    "flood of prints": ("while True: print('[/] ' * 999)", "timeout", "more output left out"),
    "swallowed alarm": (
        "import signal; signal.setitimer(0, 0); sum(range(10**13))",
        "timeout",
        "did not finish",
    ),
    "input": ("return input()", "fail", "nothing to read"),
    "exit": ("import sys; sys.exit()", "fail", "exit() was called"),
    "hard exit": ("import os; print('last words'); os._exit(0)", "error", "last words"),
    "recursion": ("return softmax(x)", "fail", "base case"),
    "segfault": ("import ctypes; ctypes.string_at(0)", "error", "crashed"),
    "memory": ("return bytes(2 * 1024**3)", "fail", "1 GiB"),
    "stray process": (
        "import subprocess, os; subprocess.Popen(['sleep', '99']); os._exit(1)",
        "error",
        "exit status 1",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", ACCIDENTS)
def test_an_accident_is_contained_and_named(study, home, name):
    if name == "memory" and sys.platform != "linux":
        pytest.skip("only Linux enforces the memory limit")
    body, status, words = ACCIDENTS[name]
    source = f"def softmax(x):\n    {body}\n"
    verdict = grading.grade(study, study.catalog.exercise("softmax"), source).verdict
    assert verdict.status == status
    assert words in repr(verdict)
    assert verdict.example.arguments
    eventually(lambda: not processes_of(home))


@pytest.mark.parametrize("demo", ["input()", "1 / 0", "raise SystemExit"])
def test_top_level_code_that_stops_is_only_mentioned(study, demo):
    verdict = grading.grade(study, study.catalog.exercise("softmax"), RIGHT_SOFTMAX + demo).verdict
    assert verdict.passed
    assert "Line 6" in verdict.notes[0]


def test_a_misnamed_function_and_a_syntax_error_name_their_repair(study):
    exercise = study.catalog.exercise("softmax")
    misnamed = grading.grade(study, exercise, "def soft_max(x): return x").verdict
    broken = grading.grade(study, exercise, "x = 1\ndef softmax(x)\n    return x").verdict
    assert (misnamed.status, broken.status) == ("error", "error")
    assert "Rename soft_max to softmax" in misnamed.summary
    assert broken.example.raised.line == 2


def test_a_run_can_be_cancelled(study, home):
    threading.Timer(0.3, study.runner.cancel).start()
    with pytest.raises(Cancelled):
        grading.grade(study, study.catalog.exercise("softmax"), "while True: pass")
    eventually(lambda: not processes_of(home))
