import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace

import pytest

from app.study.notebook import runs
from app.study.notebook.tracking import live
from tests.conftest import COMMAND

PYTHON = (sys.executable, "-S", "-c")
WAITS = "print('step 1 loss 2.5'); print('step 2 loss nan'); input(); print('step 3 loss 1.5')"


def losses(recording):
    return repr([row.cells["loss"].value for row in recording.table.rows])


@contextmanager
def waiting(study):
    """A tracked run that has printed two steps, and goes on when it is given a line."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [COMMAND, "track", "--", *PYTHON, WAITS],
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        process.stdout.readline(), process.stdout.readline()
        while not runs.recordings(study):
            time.sleep(0.05)
        yield process


def test_output_and_status_pass_through_and_a_crash_keeps_its_numbers(ready_home, study):
    printed = b"\x1b[1mstep 1 loss 2.5\x1b[0m \xff\rstep 2 loss inf\n"
    script = f"import os; os.write(1, {printed!r}); os.write(2, b'oh no\\n'); os._exit(3)"
    arguments = [COMMAND, "track", "--hypothesis", "It falls", "--", *PYTHON, script]
    done = subprocess.run(arguments, capture_output=True)
    assert (done.returncode, done.stderr, done.stdout[: len(printed)]) == (3, b"oh no\n", printed)
    (run,) = runs.recordings(study)
    assert (losses(run), run.exit_status, run.hypothesis) == ("[2.5, inf]", 3, "It falls")
    assert "oh no" in run.table.summary


@pytest.mark.slow
def test_a_sweep_gives_one_table_and_curves_to_overlay(cli, tmp_path):
    script = "import os; print('step 1 loss', {lr}); print('step 2 loss', os.environ['lr'] + '5')"
    *each, table = cli("track", "--json", "--set", "lr=0.1,0.2", "--", *PYTHON, script).records
    rows = [(row["input"], row["cells"]["loss"]["value"]) for row in table["rows"]]
    assert (table["input_name"], rows) == ("lr", [(0.1, 0.15), (0.2, 0.25)])
    shown = cli("notebook", "compare", *(one["run"] for one in each)).stdout
    assert all(text in shown for text in ("0.25 (best 0.2)", "● lr=0.1", "→ step"))


def test_a_missing_command_stores_nothing(cli, study):
    done = cli("track", "--", "no-such-trainer")
    assert (done.returncode, "no such command" in done.stderr) == (127, True)
    assert (runs.recordings(study), live.running(study)) == ([], {})


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, None)])
def test_being_stopped_or_killed_keeps_what_was_printed(study, number, status):
    with waiting(study) as process:
        os.killpg(process.pid, number)
        process.wait()
    live.recover(study)
    (run,) = runs.recordings(study)
    assert (losses(run), run.exit_status, live.running(study)) == ("[2.5, nan]", status, {})


def test_another_window_watches_a_run_and_writes_on_it(study):
    with waiting(study) as process:
        live.recover(study)
        seen = live.so_far(study, runs.find(study, "last"))
        assert losses(seen) == "[2.5, nan]"
        seen = runs.save(study, replace(seen, conclusion="It blew up"))
        process.communicate(b"\n")
    runs.save(study, replace(seen, title="Renamed"))
    (run,) = runs.recordings(study)
    assert (losses(run), run.conclusion, run.title) == ("[2.5, nan, 1.5]", "It blew up", "Renamed")
    assert run.exit_status == 0


def test_a_full_disk_neither_stops_the_script_nor_loses_its_output(cli, study):
    def fill():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    done = cli("track", "--", *PYTHON, WAITS, input="\n", preexec_fn=fill)
    assert (done.returncode, "not stored" in done.stderr) == (0, True)
    assert "step 3 loss 1.5" in done.stdout
    live.recover(study)
    run = runs.find(study, "last")
    assert (losses(run), run.exit_status) == ("[2.5, nan, 1.5]", 0)


@pytest.mark.slow
def test_a_piped_log_and_a_note(cli):
    (run,) = cli(
        "notebook", "add", "-", "--json", input="1 train 2.5\n2 val nan\n3 train 1"
    ).records
    assert [row["cells"]["val"]["value"] for row in run["rows"]] == [None, "nan", None]
    cli("note", "One thing.")
    assert cli("note", "Another.", "--json").records[0]["note"] == "One thing.\n\nAnother."
