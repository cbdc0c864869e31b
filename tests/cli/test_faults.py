"""After each fault, what was confirmed is still there and the database is sound."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from app.study.context import Study
from app.study.home import Home
from app.study.mistakes import journal
from tests.conftest import COMMAND
from tests.processes import eventually, processes_of
from tests.solutions import RIGHT_SOFTMAX
from tests.terminal import Terminal

OPEN_SOFTMAX = "\x1b[B\x1b[B\r"


def launch(**environment):
    return Terminal([COMMAND], os.environ | {"TERM": "xterm-256color"} | environment, True)


def entries():
    with Study() as study:
        assert study.db.rows("PRAGMA integrity_check") == [("ok",)]
        return sorted(entry.exercise for entry in journal.entries(study))


def python(script):
    return subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True)


def test_kill_during_saves(ready_home):
    script = """
import itertools
from app.study import context
from app.study.mistakes import journal
from app.study.practice import workspace
study = context.Study()
sheet = workspace.SolutionFile(study, study.catalog.exercise("softmax"))
for n in itertools.count():
    journal.save(study, journal.Entry(f"p{n}", reason="other"))
    sheet.save(f"{n:09}" * 9000)
    print(f"p{n}", flush=True)
"""
    with python(script) as saving:
        confirmed = [saving.stdout.readline().strip() for _ in range(15)]
        saving.kill()
        confirmed += saving.stdout.read().split()
    assert set(confirmed) <= set(entries())
    assert len((ready_home / "workspace" / "softmax.py").read_text()) == 81_000


def test_kill_during_a_migration(home):
    script = """
import os
from alembic.operations import Operations
from app.study.context import Study
Operations.create_index = lambda *_, **__: os.kill(os.getpid(), 9)
Study().db.open()
"""
    with python(script) as migrating:
        assert migrating.wait() == -signal.SIGKILL
    assert entries() == []


@pytest.mark.slow
def test_two_screens_and_commands_race_on_the_first_launch(home):
    with launch() as first, launch() as second:
        logs = [
            subprocess.Popen([COMMAND, "log", name], stdout=subprocess.DEVNULL) for name in "ab"
        ]
        for terminal in (first, second):
            terminal.until("streak")
            terminal.send("s", until="skipped")
        assert [log.wait() for log in logs] == [0, 0]
    assert entries() == ["a", "b"]


@pytest.mark.slow
def test_closing_the_terminal_mid_edit_keeps_the_draft_and_leaves_no_process(ready_home):
    with launch() as terminal:
        terminal.until("streak 0")
        terminal.send(OPEN_SOFTMAX, until="softmax.py")
        terminal.send("half_an_answer", until="half_an_answer")
        terminal.hang_up()
        eventually(lambda: terminal.process.poll() is not None)
    assert "half_an_answer" in (ready_home / "workspace" / "softmax.py").read_text()
    eventually(lambda: not processes_of(ready_home))


def test_killing_the_app_during_a_hang_leaves_no_process(ready_home):
    with launch() as terminal:
        terminal.until("streak 0")
        terminal.send(OPEN_SOFTMAX, until="softmax.py")
        terminal.send("while True: pass", until="while True: pass")
        terminal.send("\x12", until="Running")
        terminal.process.kill()
    eventually(lambda: not processes_of(ready_home))


@pytest.mark.slow
def test_the_learners_own_editor_is_graded_on_return(ready_home, tmp_path):
    (tmp_path / "my answer.py").write_text(RIGHT_SOFTMAX)
    with launch(VISUAL=f"cp '{tmp_path / 'my answer.py'}'", NO_COLOR="1", LANG="C") as terminal:
        terminal.until("streak 0")
        terminal.send(OPEN_SOFTMAX, until="softmax.py")
        terminal.send("\x0f", until="Passed")
        terminal.press("\x11")
        assert terminal.process.wait() == 0
    eventually(lambda: not processes_of(ready_home))


def test_a_database_from_a_newer_version_is_refused_untouched(cli, home):
    path = Home(home).database
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    done = cli("log", "x")
    assert (done.returncode, path.read_bytes()) == (1, before)
    assert "newer version" in done.stderr


def test_a_damaged_settings_file_is_named_and_stepped_round(cli, home):
    (home / "settings.toml").write_bytes(b"budget_minutes = = \xff")
    done = cli("today", "--json")
    assert done.records[0]["budget"] == 90
    assert "settings.toml" in done.stderr


def test_a_disk_that_takes_no_more_is_named(cli, tmp_path):
    import resource

    cli("log", "kept")
    done = cli("log", "lost", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert (done.returncode, "full" in done.stderr) == (1, True)
    assert entries() == ["kept"]


def test_a_read_only_home_is_named(cli, home):
    cli("log", "kept")
    # Root ignores permissions unless it gives up the right to.
    as_anyone = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    subprocess.run(["chmod", "-R", "a-w", home], check=True)
    for command in (["log", "lost"], ["show", "softmax"]):
        done = subprocess.run([*as_anyone, COMMAND, *command], capture_output=True, text=True)
        assert done.returncode == 1
        assert done.stderr.startswith("Error: Cannot use")
        assert "read-only" in done.stderr or "Permission denied" in done.stderr
    subprocess.run(["chmod", "-R", "u+w", home], check=True)
    assert entries() == ["kept"]


@pytest.mark.slow
def test_spaces_and_hangul_in_paths_under_the_c_locale(cli, tmp_path):
    solution = tmp_path / "내 풀이.py"
    solution.write_text(RIGHT_SOFTMAX + "print('확률')", encoding="utf-8")
    plain = os.environ | {
        "DAILYGRAD_HOME": str(tmp_path / "공부 100% ?#"),
        "LC_ALL": "C",
        "NO_COLOR": "1",
    }
    done = cli("check", "softmax", solution, env=plain)
    assert "✓ Passed" in done.stdout
    assert "\x1b" not in done.stdout
    assert cli("log", "구간", "--json", env=plain).records[0]["exercise"] == "구간"


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_reader_that_leaves_early_causes_no_noise(ready_home, form):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([COMMAND, "list", *form], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""
