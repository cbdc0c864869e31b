import ast

import pytest

from drills.core.edits.catalog import edits, slips
from drills.core.edits.code import Code, without_demos

SOURCE = """\
def gaps(nums, k):  # 간격 stays as it is
    '''Nothing here is edited: 1 < 2.'''
    found = []
    for i in range(1, len(nums)):
        if nums[i] - nums[i - 1] > k and nums[i]: found.append(-i ** 2)
        elif not found:
            continue
    return found[::-1]
"""


def test_every_slip_is_another_valid_file_that_keeps_the_comments():
    sources = [edit.source for edit in slips(Code(SOURCE))]
    assert len(set(sources)) == len(sources) > 100
    assert SOURCE not in sources
    for source in sources:
        ast.parse(source)
        assert source.split("\n")[:2] == SOURCE.split("\n")[:2]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("a * b", "a * (b - 1)"),
        ("a - b + 1", "a - (b + 1)"),
        ("a < b", "a <= b"),
        ("np.sum(a)", "np.sum(a, axis=-1, keepdims=True)"),
        ("torch.sum(a)", "torch.sum(a, dim=-1, keepdim=True)"),
    ],
)
def test_an_edit_has_brackets_only_where_they_are_needed(written, meant):
    found = edits(Code(f"def f(a, b):\r\n    return {written}\r\n"))
    assert f"def f(a, b):\n    return {meant}\n" in {edit.source for edit in found}


def test_demos_go_and_lines_keep_their_numbers():
    source = "print(1,\n  2)\nimport sys\nsys.setrecursionlimit(9999)\ndef f(): pass\nassert f()"
    assert without_demos(source) == "\n\nimport sys\nsys.setrecursionlimit(9999)\ndef f(): pass\n"
