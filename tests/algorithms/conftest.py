import pytest

from drills.core import system
from drills.core.runner import Runner
from drills.core.solution import ring


@pytest.fixture(scope="session", autouse=True)
def alarm():
    """Solutions judged in this process must time out as in a child, not kill pytest."""
    system.on_alarm(ring)


@pytest.fixture(scope="session")
def judge_runner():
    with Runner(warm=["algorithms.judge"]) as runner:
        yield runner
