"""What differs on Windows, as far as it can be simulated here."""

import errno
import sqlite3
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import click
import pytest

from app.cli import common, main
from db.connections import read_only_uri


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\share\my data\a.db", "file:////server/share/my%20data/a.db?mode=ro"),
        (r"C:\Users\100%\a#.db", "file:///C:/Users/100%25/a%23.db?mode=ro"),
    ],
)
def test_a_uri_never_names_a_host(path, uri):
    assert read_only_uri(PureWindowsPath(path)) == uri


def test_sqlite_opens_a_path_that_starts_with_two_slashes(study):
    uri = read_only_uri(PurePosixPath(f"/{study.home.database}"))
    with closing(sqlite3.connect(uri, uri=True)) as connection:
        assert connection.execute("SELECT count(*) FROM attempt").fetchone() == (0,)


def test_only_arguments_that_name_files_are_patterns(tmp_path, monkeypatch):
    for name in ("b.py", "a.py", "[a].py"):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(common, "ON_WINDOWS", True)
    expanded = common.expand_patterns(None, None, ("?.py", "[a].py", "*.txt"))
    assert expanded == ("a.py", "b.py", "[a].py", "*.txt")


def test_a_dead_pipe_is_not_reported_as_a_fault(monkeypatch):
    def write(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(click.Group, "invoke", write)
    with monkeypatch.context() as patched, pytest.raises(BrokenPipeError):
        patched.setattr(sys, "platform", "win32")
        main.dailygrad.invoke(click.Context(main.dailygrad))
