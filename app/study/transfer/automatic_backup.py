"""Taking the automatic backup without keeping anyone waiting."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
lazy import subprocess

lazy from filelock import FileLock

from app.study.context import Study
from app.study.errors import EXPECTED, explain
from app.study.transfer import backups, own_files

# Up to this size, packing is quicker than starting a process to do it.
PACKED_AT_ONCE = 2 * 2**20
# Where a backup in the background leaves word of why it failed.
FAILURE = "last-failure.txt"
LOWEST_PRIORITY = 19


def back_up(study: Study) -> None:
    """The work itself is already stored, so a backup that fails is only a notice."""
    home = study.home
    try:
        if not backups.has_news(study):
            return
        backups.keep_if_stranded(study)
        sizes = [found.st_size for found in own_files.listing(home).values()]
        if home.database.stat().st_size + sum(sizes) <= PACKED_AT_ONCE:
            backups.automatic(study)
            return
        with suppress(FileNotFoundError):
            study.notice(f"The last backup failed. {(home.backups / FAILURE).read_text('utf-8')}")
        _start_process(study)
    except EXPECTED as error:
        study.notice(f"No backup was taken. {explain(error)}")


@contextmanager
def standing_by(study: Study) -> Iterator[None]:
    """Back up when this ends, even if the process is killed or its terminal is closed."""
    with _start_process(study, "sys.stdin.read() and sys.exit()") as waiting:
        try:
            yield
        finally:
            back_up(study)
            waiting.communicate(b"no need")


def _start_process(study: Study, first: str = "pass") -> subprocess.Popen[bytes]:
    """It outlives the command and its terminal."""
    program = f"import sys\n{first}\nfrom {__name__} import take_in_turn\ntake_in_turn()"
    return subprocess.Popen(
        [sys.executable, "-I", "-X", "utf8", "-c", program],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=sys.prefix,
        env=os.environ | {"DAILYGRAD_HOME": str(study.home.root)},
        start_new_session=True,
        creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),
    )


def turn(study: Study) -> FileLock:
    """Held while a backup is taken in the background."""
    return FileLock(study.home.database.with_suffix(".backup-lock"))


def take_in_turn() -> None:
    """What the process in the background does."""
    if sys.platform != "win32":
        os.nice(LOWEST_PRIORITY)
    study = Study()
    if not study.home.database.exists():
        return
    with study, turn(study):
        failure = study.home.backups / FAILURE
        try:
            backups.automatic(study)
            failure.unlink(missing_ok=True)
        except EXPECTED as error:
            failure.write_text(explain(error), "utf-8")
