import os
import random
import resource
import shutil
import signal
import subprocess
import sys

import pytest

from app.study.files import write_text
from app.study.transfer import automatic_backup, backups
from db.errors import StorageError
from tests.conftest import COMMAND
from tests.processes import eventually, processes_of
from tests.study.transfer.conftest import restore
from tests.study.transfer.test_backups import log, logged, names
from tests.terminal import Terminal

FILES = {
    "plans/나의 계획/01-a.md": "# A\n",
    "exercises/mine/reference.py": "def f(): ...\n",
    "workspace/softmax.py": "# mine\n",
    "settings.toml": "tab_size = 2\n",
}


@pytest.fixture
def backed_up(study):
    """One entry and some files are in a backup, and a second entry is not."""
    for name, text in FILES.items():
        write_text(study.home.root / name, text)
    log(study, "a")
    backup = backups.take(study)
    log(study, "b")
    return backup


def files(study):
    paths = {name: study.home.root / name for name in FILES}
    return {name: path.read_text("utf-8") for name, path in paths.items() if path.exists()}


def test_a_backup_alone_rebuilds_a_home(backed_up, other):
    restore(other, str(backed_up.path))
    assert (files(other), logged(other)) == (FILES, ["a"])


def test_lost_files_come_back_and_newer_ones_stay_unless_asked(study, backed_up):
    shutil.rmtree(study.home.plans)
    write_text(study.home.workspace / "softmax.py", study.catalog.exercise("softmax").starter)
    write_text(study.home.settings, "tab_size = 8\n")
    newer = FILES | {"settings.toml": "tab_size = 8\n"}
    assert restore(study, history=False).files_left == ("settings.toml",)
    assert (files(study), logged(study)) == (newer, ["a", "b"])
    undo = restore(study, history=False, changed_files=True).replaced
    assert files(study) == FILES
    restore(study, undo.name, history=False, changed_files=True)
    assert files(study) == newer


def test_the_last_backup_to_hold_a_file_outlives_later_ones(study):
    log(study, "a")
    backups.automatic(study)
    write_text(lesson := study.home.plans / "mine" / "1.md", "# Mine\n")
    holder = backups.automatic(study)
    lesson.unlink()
    assert backups.automatic(study) is None
    for name in "bcdef":
        log(study, name)
        backups.automatic(study)
    assert restore(study, holder.name, history=False).files == ("plans/mine/1.md",)


def test_a_backup_with_one_wrong_byte_is_refused(study, backed_up):
    whole = backed_up.path.read_bytes()
    for place in random.Random(0).sample(range(20, len(whole)), 10):
        backed_up.path.write_bytes(whole[:place] + bytes([whole[place] ^ 255]) + whole[place + 1 :])
        assert not backups.is_good(backed_up)
        with pytest.raises(StorageError, match="is damaged"):
            restore(study, backed_up.name)
    assert logged(study) == ["a", "b"]


def test_without_a_terminal_restore_names_the_loss_and_stops(study, backed_up, cli):
    refused = cli("restore", stdin=subprocess.DEVNULL)
    assert refused.returncode == 1
    assert "1 journal entry" in refused.stderr and "--yes" in refused.stderr
    assert logged(study) == ["a", "b"]
    assert cli("restore", "--yes").returncode == 0
    assert logged(study) == ["a"]


@pytest.mark.parametrize(("answer", "left"), [("\r", ["a", "b"]), ("y\r", ["a"])])
def test_in_a_terminal_restore_asks(study, backed_up, answer, left):
    with Terminal([COMMAND, "restore"], dict(os.environ), True) as terminal:
        terminal.until("Go on?")
        terminal.press(answer)
        terminal.process.wait()
    assert logged(study) == left


def test_a_large_home_is_backed_up_by_another_process(study):
    log(study, "a")
    write_text(study.home.workspace / "data.txt", "x" * automatic_backup.PACKED_AT_ONCE)
    with automatic_backup.turn(study):
        automatic_backup.back_up(study)
        assert names(study) == []
    eventually(lambda: names(study) and not processes_of(study.home.root))
    assert not backups.has_news(study)


KILLED = """
import os, pkgutil, signal, sys
from app.cli.main import main
owner, name = sys.argv.pop(1).rsplit(".", 1)
setattr(pkgutil.resolve_name(owner), name, lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL))
main()
"""


@pytest.mark.parametrize(
    ("during", "command", "left"),
    [
        ("tarfile.TarFile.close", ["backup"], ["a", "b"]),
        ("db.backups._pack", ["restore", "--yes"], ["a", "b"]),
        ("shutil.move", ["restore", "--yes"], ["a"]),
    ],
)
def test_a_kill_leaves_a_whole_history_and_only_whole_backups(
    study, backed_up, during, command, left
):
    shutil.rmtree(study.home.plans)
    killed = subprocess.run([sys.executable, "-c", KILLED, during, *command])
    assert killed.returncode == -signal.SIGKILL
    assert study.db.rows("PRAGMA integrity_check") == [("ok",)]
    assert logged(study) == left
    assert all(map(backups.is_good, backups.listed(study.home)))
    restore(study)
    assert (files(study), logged(study)) == (FILES, ["a"])


@pytest.mark.parametrize("command", [["backup"], ["restore", "--yes"]])
def test_a_full_disk_is_named_and_changes_nothing(study, backed_up, cli, command):
    room = (100_000, 100_000)
    done = cli(*command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, room))
    assert done.returncode == 1
    assert "full" in done.stderr or "too large" in done.stderr
    assert (files(study), logged(study)) == (FILES, ["a", "b"])
    assert list(study.home.backups.iterdir()) == [backed_up.path]
