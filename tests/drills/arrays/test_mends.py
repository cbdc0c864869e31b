"""A fault that matches no known one is named by the edit that mends it, or by where it shows."""

import pytest

from drills.core.judge import grade
from tests.drills.arrays.test_shapes import write

DRILL = "{'x': Floats('B D'), 'w': Floats('D')}, returns=('y', 'total'), long=0"
RIGHT = """
def f(x, w):
    centred = x - x.mean(axis=1, keepdims=True)
    total = 0.0
    for row in x:
        total += row @ w
    return np.tanh(centred) * w + x, total
"""


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("axis=1", "axis=0", "wrong-axis"),
        ("w + x", "w - x", "wrong-sign"),
        ("+=", "=", "not-accumulated"),
        ("tanh(centred)", "tanh(x)", "wrong-variable"),
        ("w + x", "w + x + w", "extra-term"),
        ("np.tanh(centred) * w + x", "np.arctan(x**3) + 7", "one-part-wrong"),
    ],
)
def test_a_fault_is_named_with_no_known_wrong_solution(tmp_path, old, new, code):
    write(tmp_path, DRILL, RIGHT)
    verdict = grade(tmp_path, RIGHT.replace(old, new), 0)
    assert [found.code for found in verdict.findings] == [code]
    assert verdict.findings[0].advice


def test_code_that_is_wrong_throughout_gets_no_name(tmp_path):
    write(tmp_path, DRILL, RIGHT)
    assert not grade(tmp_path, "def f(x, w): return x * x, 7.0", 0).findings
