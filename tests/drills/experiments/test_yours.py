import pytest

from drills.experiments import yours
from drills.experiments.sweep import run
from tests.drills.experiments.helpers import path_of, statuses, table_of

PRELUDE = """
import os
import numpy as np

def log_p(x):
    x -= x.max(axis=-1, keepdims=True)
    return x - np.log(np.exp(x).sum(axis=-1, keepdims=True))
"""


def cells_in_this_process(name, definition):
    cells = []
    yours.report_cells(path_of(name), {}, PRELUDE + definition, "f", cells.append)
    return cells


@pytest.mark.parametrize(
    ("name", "definition", "like"),
    [
        ("overflow", "f = lambda x: np.exp(log_p(x))[None].tolist()", "stable"),
        ("keepdims", "f = lambda x: np.exp(log_p(x))", "kept"),
        ("temperature", "f = lambda x, t: np.exp(log_p(np.divide(x, t, out=x)))", "before"),
        ("sigmoid-vs-softmax", "f = lambda x: 1 / (1 + np.exp(-x))", "sigmoid"),
        ("log-of-softmax", "f = log_p", "one-step"),
        ("clipped-loss", "f = lambda x, y: -log_p(x)[0, y]", "logits"),
    ],
)
def test_a_right_solution_matches_the_sound_variant(name, definition, like):
    cells = cells_in_this_process(name, definition)
    for cell, row in zip(cells, table_of(name).rows, strict=True):
        assert cell.status == row.cells[like].status
        assert cell.value == pytest.approx(row.cells[like].value, rel=1e-5)


@pytest.mark.parametrize(
    ("result", "message"),
    [
        ("None", "returned None"),
        ("'[/x]'", "returned a str"),
        ("[1, [2], 3]", "returned a list"),
        ("x * 1j", "real numbers"),
        ("1 / 3", "shape (), not (3,)"),
        ("x[:, None]", "shape (3, 1)"),
        ("1 / 0", "Line 8: ZeroDivisionError"),
        ("__import__('sys').exit()", "exit() was called"),
    ],
)
def test_rubbish_is_named_in_every_cell(result, message):
    cells = cells_in_this_process("overflow", f"f = lambda x: {result}")
    assert [(cell.value, cell.status) for cell in cells] == [(None, "error")] * 5
    assert all(message in cell.warnings[0] for cell in cells)


@pytest.mark.parametrize(
    ("definition", "expected", "message"),
    [
        ("def f(x:", "error error error", "cannot read"),
        ("f = lambda x: os._exit(0) if x[0] > 1 else x / 3", "ok error skipped", "ended the"),
        # Stuck inside C code, where no alarm can reach it.
        ("f = lambda x: sum(range(10**15))", "timeout timeout timeout", "did not finish"),
    ],
)
def test_a_mishap_costs_only_your_column(monkeypatch, definition, expected, message):
    if "timeout" in expected:
        monkeypatch.setattr(yours, "LIMIT_S", 0.3)
    _, table = run(path_of("overflow"), {"values": "1 709 800"}, PRELUDE + definition, "f")
    assert statuses(table, "yours") == expected
    assert message in table.rows[1].cells["yours"].warnings[0]
    assert statuses(table, "naive") == "ok zeros nan"
    assert statuses(table, "stable") == "ok ok ok"
