import json
import shutil
import subprocess
import time

import pytest

from app.study.mistakes import mistake_book
from tests.conftest import COMMAND
from tests.solutions import NAIVE_SOFTMAX, RIGHT_SOFTMAX


@pytest.fixture
def watch(study):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMMAND, "watch", "softmax", "--json"], **pipes) as process:
        process.stderr.readline()
        yield process
        process.kill()


@pytest.mark.slow
def test_it_files_only_finished_code_and_outlives_its_folder(study, watch):
    folder = study.home.workspace

    def graded(source):
        (folder / ".new").write_text(source)
        (folder / ".new").replace(folder / "softmax.py")
        return json.loads(watch.stdout.readline())["verdict"]

    for rest in ("    return", " / e.sum", ", keepdims=True)\n"):
        assert graded(RIGHT_SOFTMAX.rpartition(rest)[0]) != "pass"
    assert graded(RIGHT_SOFTMAX) == "pass"
    for pause, source in ((0, RIGHT_SOFTMAX + "\n"), (0.5, NAIVE_SOFTMAX)):
        shutil.rmtree(folder)
        time.sleep(pause)
        folder.mkdir()
        assert graded(source) == ("fail" if pause else "pass")
    assert mistake_book.find(study, mistake_book.Filter()) == []
    watch.terminate()
    assert "Filed in your mistakes" in watch.communicate()[1]
    assert [m.code for m in mistake_book.find(study, mistake_book.Filter())] == ["no-shift"]
