import pytest

from drills.core.runner import Runner


@pytest.fixture(scope="session")
def judge_runner():
    with Runner(warm=["drills.core.judge"]) as runner:
        yield runner
