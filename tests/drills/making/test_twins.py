import pytest

from drills.making.fairness import fair_answer
from drills.making.family import Family
from drills.making.made import Made
from drills.making.oracle import Oracle
from drills.making.seen import form_of

RUNNING = """best = 0
    for at, value in enumerate(x):
        if value > x[best]:
            best = at
    return best"""


def is_fair(body, example, other):
    family = Family((form_of([example], "x"),), [(example,)])
    source = f"from collections import Counter\ndef f(x):\n    {body}\n"
    return bool(fair_answer(Oracle(Made(("x",), (family,)), source, "f"), family, (other,)))


@pytest.mark.parametrize(
    "body",
    [
        RUNNING,
        "return x.index(max(x))",
        "return np.argmax(x)",
        "return np.array(x).argsort()[-1]",
        "return max(range(len(x)), key=lambda at: x[at])",
        "return sorted(range(len(x)), key=lambda at: x[at])[-1]",
        "at = list(range(len(x)))\n    at.sort(key=x.__getitem__)\n    return at[-1]",
        "return Counter(dict(enumerate(x))).most_common(1)[0][0]",
    ],
)
def test_an_answer_that_rests_on_a_tie_is_unfair_unless_an_example_shows_the_tie(body):
    assert is_fair(body, [1, 5, 2], [2, 2, 7])
    assert not is_fair(body, [1, 5, 2], [7, 2, 7])
    assert is_fair(body, [5, 5, 2], [7, 2, 7])


def test_a_tie_break_that_the_code_states_is_asked_for():
    assert is_fair('"""Ties go to the left."""\n    ' + RUNNING, [1, 5, 2], [7, 2, 7])


def test_0_over_a_guard_is_unfair():
    body = "return x[0] / (sum(x) + 1e-9)"
    assert is_fair(body, [1, 2], [3, 4])
    assert not is_fair(body, [1, 2], [0, 0])
