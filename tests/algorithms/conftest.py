import pytest

from drills.core.runner import Runner


@pytest.fixture(scope="session")
def judge_runner():
    with Runner(warm=["drills.core.judge"]) as runner:
        yield runner


@pytest.fixture
def own_problem(tmp_path):
    """Write a problem's folder, with no known solutions, around its cases and its reference."""

    def write(function, parameters, cases, reference, manifest=""):
        files = {
            "exercise.toml": f'kind = "problem"\ntitle = "Own"\nfunction = "{function}"\n'
            f"parameters = {parameters.split()}\n{manifest}",
            "cases.py": f"from algorithms.author import *\n{cases}",
            "shapes.py": f"SHAPES = {{'none': lambda n: (None,) * {len(parameters.split())}}}",
            "reference.py": reference,
        }
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        return tmp_path

    return write
