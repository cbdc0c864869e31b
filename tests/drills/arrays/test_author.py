"""Each kind of argument and result that a cases.py can describe."""

import pytest

from drills.core.errors import BrokenContent
from drills.core.judge import grade, try_input

# The parameters' names, the Drill's arguments, a right body and a wrong one.
KINDS = {
    "tuple result and tied shapes": (
        "x, w, rate",
        "{'x': Array('N D', 'values'), 'w': Array('D C', 'values'), 'rate': Number(0, 1)}",
        "return x @ w * rate, w.sum(0)",
        "return x @ w * rate, w.sum(1)",
    ),
    "integer result": (
        "labels, count",
        "{'labels': Array('N', 'indices'), 'count': Number(2, 50, whole=True)}, "
        "rule=lambda labels, count: 'too few' if labels.max() >= count else None",
        "return np.eye(count, dtype=int)[labels]",
        "return np.eye(labels.max() + 1)[labels]",
    ),
    "required error": (
        "x, value",
        "{'x': Array('C'), 'value': Number()}, raises=ValueError, "
        "cases={'there': [([2, 3], 3)], 'missing': [([2, 3], 4)]}",
        "return x.tolist().index(value)",
        "return np.argmax(x == value)",
    ),
    "mask and -inf": (
        "x, mask",
        "{'x': Array('N? C'), 'mask': Array('N? C', 'mask')}, result='logs'",
        "return np.where(mask, x, -np.inf)",
        "return x * mask",
    ),
    "boolean result": ("x", "{'x': Array('...')}", "return x > 0", "return x > 1"),
    "function argument": (
        "f, x",
        "{'f': Choice({'sine': np.sin, 'square': np.square}), 'x': Array('D', 'values')}, "
        "tolerance=Tolerance(1e-4, 1e-6)",
        "return (f(x + 1e-5) - f(x - 1e-5)) / 2e-5",
        "return (f(x + 1e-2) - f(x)) / 1e-2",
    ),
    "chunks": (
        "chunks",
        "{'chunks': Chunks()}, result='logs', cases={'large': [[[1000], [1, 2]]]}",
        "return np.logaddexp.reduce(np.concatenate(chunks), dtype=float)",
        "return np.logaddexp.reduce(chunks[-1])",
    ),
    "own generator": (
        "x",
        "{'x': Array('T', 'values')}, generate=lambda rng: np.sort(rng.normal(size=5)), "
        "rule=lambda x: 'sort x' if (np.diff(x) < 0).any() else None",
        "return x[-1]",
        "return x[0]",
    ),
    "ties": (
        "x",
        "{'x': Array('C')}, cases={'tie': [[1, 1]]}, expected=lambda x: x.argmax(), "
        "accept=lambda got, x: got in np.flatnonzero(x == x.max())",
        "return np.flatnonzero(x == x.max())[-1]",
        "return x.argmin()",
    ),
}


def source(names, body):
    return f"import numpy as np\ndef f({names}):\n    {body}\n"


def write_drill(folder, names, arguments, body):
    manifest = f'kind = "drill"\ntitle = "T"\nfunction = "f"\nparameters = {names.split(", ")}'
    (folder / "exercise.toml").write_text(manifest)
    (folder / "reference.py").write_text(source(names, body))
    imports = "import numpy as np\nfrom drills.author import *"
    (folder / "cases.py").write_text(f"{imports}\nDRILL = Drill({arguments})")


@pytest.mark.parametrize("kind", KINDS)
def test_grades_shrinks_and_replays(tmp_path, kind):
    names, arguments, right, wrong = KINDS[kind]
    write_drill(tmp_path, names, arguments, right)
    assert grade(tmp_path, source(names, right), 0).passed
    for body in (wrong, "return None", "return 1, 2, 3", "return np.nan", "return []", "1 / 0"):
        replay = grade(tmp_path, source(names, body), 0).example.replay
        assert not try_input(tmp_path, source(names, body), replay).passed
        assert try_input(tmp_path, source(names, right), replay).passed


@pytest.mark.parametrize(
    ("arguments", "repair"),
    [
        ("{'y': Array('C')}", "name the parameters x"),
        ("{'x': Array('C', 'distribution')}, cases={'bad': [[1, 1]]}", '"bad", x must sum to 1'),
        ("{'x': Array('C')}, rule=lambda x: 'never'", "add a case"),
    ],
)
def test_a_faulty_cases_file_is_named_with_its_repair(tmp_path, arguments, repair):
    write_drill(tmp_path, "x", arguments, "return x")
    with pytest.raises(BrokenContent, match=rf"cases\.py.*{repair}"):
        grade(tmp_path, source("x", "return x"), 0)
