"""Each kind is solved again from the words of its prompt alone, with NumPy and SciPy."""

import re

import numpy as np
import pytest

from drills.questions.catalog import kinds
from tests.content import each, gathered
from tests.drills.questions import solvers

FROM_TEXT, FROM_NUMBERS = gathered(solvers, "FROM_TEXT"), gathered(solvers, "FROM_NUMBERS")


@pytest.mark.parametrize("name", each(kinds()))
def test_an_independent_solution_is_marked_right(name):
    for seed in range(100, 112):
        question = kinds()[name].ask(seed)
        prompt = question.prompt.replace("−", "-")
        n = np.array(re.findall(r"-?\d+(?:\.\d+)?", prompt), dtype=float)
        solved = FROM_TEXT[name](prompt, n) if name in FROM_TEXT else FROM_NUMBERS[name](n)
        assert question.mark(str(solved)).status == "right", (prompt, solved)
