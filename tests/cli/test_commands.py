import json
import os
import signal
import subprocess
import sys

import pytest
from rich.cells import cell_len

from tests.conftest import COMMAND
from tests.plans.lessons import LESSONS
from tests.solutions import (
    AWKWARD_TEXT,
    NAIVE_SOFTMAX,
    RIGHT_SOFTMAX,
    SLOW_RUNNING_SUM,
)


@pytest.fixture
def file(tmp_path):
    def write(source, name="solution.py"):
        (tmp_path / name).write_text(source, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.mark.slow
def test_check_grades_each_file_files_mistakes_and_finishes_the_step(cli, file, set_now):
    set_now("2027-03-01T10:00")
    naive, right, broken = (
        file(NAIVE_SOFTMAX, "a.py"),
        file(RIGHT_SOFTMAX, "b.py"),
        file("def", "c.py"),
    )
    done = cli("check", "softmax", naive, naive, broken, "missing.py", right, "--json")
    assert done.returncode == 1
    assert [r["verdict"] for r in done.records] == ["fail", "fail", "error", "error", "pass"]
    assert (done.records[0]["file"], done.records[0]["mistakes"][0]) == (str(naive), "no-shift")
    (filed,) = cli("mistakes", "--json").records
    assert filed.items() >= {"mistake": "no-shift", "count": 1, "due": "2027-03-02"}.items()
    (today,) = cli("today", "--json").records
    assert [step["id"] for step in today["steps"] if step["done"]] == ["softmax"]
    assert (today["day"], today["streak"], today["reviews_due"]) == (1, 1, 0)
    assert "+    e = np.exp(x - x.max" in cli("mistakes", "--full").stdout


def test_an_untouched_starter_fails_and_files_nothing(cli):
    assert cli("check", "merge-intervals", "--json").records[0]["verdict"] == "fail"
    assert cli("mistakes", "--json").records == []


def test_no_save_leaves_no_trace(cli, file, tmp_path):
    elsewhere = os.environ | {"DAILYGRAD_HOME": str(tmp_path / "unused")}
    assert (
        "Not yet" in cli("check", "softmax", file(NAIVE_SOFTMAX), "--no-save", env=elsewhere).stdout
    )
    assert not (tmp_path / "unused").exists()


def test_a_brute_force_passes_and_a_claim_is_set_beside_its_growth(cli, file):
    done = cli("check", "running-sum", file(SLOW_RUNNING_SUM))
    assert (done.returncode, "slower than the best" in " ".join(done.stdout.split())) == (0, True)
    logged = cli("log", "running-sum", "--complexity", "O(N)").stdout
    assert "You said O(n); on" in logged


@pytest.mark.slow
def test_korean_and_brackets_are_saved_found_aligned_and_shown_literally(cli):
    cli("log", "구간 합", "--note", "확률이 음수", "--reason", "negatives")
    cli("log", "a[i]", "--note", AWKWARD_TEXT + "\x1b[2J", "--reason", "negatives")
    assert [entry["exercise"] for entry in cli("journal", "확률", "--json").records] == ["구간 합"]
    table = cli("journal", env=os.environ | {"COLUMNS": "140"}).stdout
    assert AWKWARD_TEXT in table
    assert "\x1b" not in table
    assert len({cell_len(line.partition("negatives")[0]) for line in table.splitlines()[1:]}) == 1


@pytest.mark.slow
def test_own_input_is_run_beside_the_reference_and_can_be_kept(cli, file):
    wrong = file(NAIVE_SOFTMAX)
    assert cli("run", "softmax", wrong, "--input", "x = [0, 0]").returncode == 0
    assert cli("run", "softmax", wrong, "--input", "[1000, 1000]", "--keep").returncode == 1
    (again,) = cli("run", "softmax", wrong, "--json").records
    assert (again["expected"], again["got"]) == ("[0.5, 0.5]", "[nan, nan]")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["check", "sofmax"], 1, "Did you mean softmax?"),
        (["chek"], 2, "Did you mean check?"),
        (["log", "x", "--reason", "of-by-one"], 1, "Did you mean off-by-one?"),
        (["plan", "--start", "99"], 1, f"days 1 to {len(LESSONS)}"),
        (["settings", "tab_size=0"], 1, "from 1 to 8"),
        ([], 1, "no terminal"),
    ],
)
def test_bad_input_is_named(cli, arguments, status, words):
    done = cli(*arguments, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stdout) == (status, "")
    assert words in done.stderr


def test_an_oversized_solution_is_refused(cli, file):
    (report,) = cli("check", "softmax", file("#" * 300_000), "--json").records
    assert "limit of 256 KiB" in report["summary"]


def test_the_plan_can_start_at_any_day(cli):
    assert cli("plan", "--start", "5", "--json").records[4]["state"] == "current"
    assert f"Day 5 of {len(LESSONS)}" in cli("today").stdout


@pytest.mark.slow
def test_watch_grades_the_newest_text_however_it_was_saved(ready_home):
    path = ready_home / "workspace" / "softmax.py"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMMAND, "watch", "softmax", "--json"], **pipes) as watch:
        try:

            def graded_as(verdict):
                return any(json.loads(line)["verdict"] == verdict for line in watch.stdout)

            assert str(path) in watch.stderr.readline()
            for source, verdict in ((RIGHT_SOFTMAX, "pass"), (NAIVE_SOFTMAX, "fail")):
                path.with_suffix(".tmp").write_text(source)
                path.with_suffix(".tmp").replace(path)
                assert graded_as(verdict)
            path.write_text(RIGHT_SOFTMAX.replace("e / e", "e * e"))
            path.write_text(RIGHT_SOFTMAX)
            assert graded_as("pass")
        finally:
            watch.send_signal(signal.SIGINT)
            watch.communicate()
    assert watch.returncode == 0


def test_today_is_drawn_without_the_heavy_libraries(ready_home):
    script = (
        "import sys, app.cli.main, app.tui.launch as tui; tui.DailyGrad(tui.Study());"
        "print({'numpy', 'sqlalchemy', 'alembic', 'fsrs', 'jedi'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.slow
def test_odd_characters_and_unfinished_typing_are_survived(cli, file):
    sources = {
        "pass": RIGHT_SOFTMAX.replace("    ", "\u00a0" * 4),
        "fail": RIGHT_SOFTMAX.replace("np.exp", "np.expp"),
    }
    files = [file(source, f"{name}.py") for name, source in sources.items()]
    assert [r["verdict"] for r in cli("check", "softmax", *files, "--json").records] == [*sources]
    assert cli("mistakes", "--json").records == []
    assert (
        "Not yet"
        in cli("check", "softmax", file("def softmax(x): raise OSError('\\ud83d')")).stdout
    )
    assert "not UTF-8" in cli("journal", "--exercise", os.fsdecode(b"\xb0\xa1")).stderr


@pytest.mark.slow
def test_the_next_days_first_command_backs_up_the_last_days_work(cli, set_now):
    set_now("2027-03-01T10:00")
    cli("log", "a")
    cli("log", "b")
    set_now("2027-03-04T10:00")
    cli("today")
    cli("restore")
    assert len(cli("journal", "--json").records) == 2


def test_a_failure_that_nothing_explains_gets_no_borrowed_advice(cli, file):
    done = cli("check", "pivot-index", file("def pivot_index(nums): return -1"), "--no-save")
    assert "The result is too low" in done.stdout
    assert "pivot" not in done.stdout.partition("\n")[2]
