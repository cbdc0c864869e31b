import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from app.study.context import Study
from app.study.home import Home

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")

# In a background job Ctrl+C is ignored, and the commands that tests interrupt would inherit that.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

COMMAND = str(Path(sys.executable).with_name("dailygrad"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("DAILYGRAD_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("DAILYGRAD_NOW", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    with Study(Home(tmp_path_factory.mktemp("empty"))) as study:
        study.db.open()
    return study.home.database


@pytest.fixture
def ready_home(home, empty_database):
    """A home whose database is already migrated, which saves each test loading Alembic."""
    home.mkdir(exist_ok=True)
    shutil.copy(empty_database, Home(home).database)
    return home


@pytest.fixture
def study(ready_home):
    with Study() as opened:
        yield opened


@pytest.fixture
def set_now(monkeypatch):
    return lambda moment: monkeypatch.setenv("DAILYGRAD_NOW", str(moment))


class Finished(subprocess.CompletedProcess):
    @property
    def records(self):
        return [json.loads(line) for line in self.stdout.splitlines()]


@pytest.fixture
def cli(ready_home):
    """Run the real command. Whatever happens, it must not end in a traceback."""

    def run(*arguments, **options):
        done = subprocess.run(
            [COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", **options
        )
        assert "Traceback" not in done.stderr, done.stderr
        return Finished(done.args, done.returncode, done.stdout, done.stderr)

    return run
