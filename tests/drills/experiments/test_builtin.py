"""What must hold for every experiment. What each one shows is tested with its unit."""

import ast
import json
from dataclasses import asdict

import pytest

from drills.experiments.definition import load_experiment
from drills.experiments.sweep import describe, run
from drills.experiments.table import Table
from drills.experiments.values import format_values, parse_values
from tests.content import EXPERIMENTS, each
from tests.drills.experiments.helpers import TEMPLATE, statuses

FILES = EXPERIMENTS | {"template": TEMPLATE}


@pytest.fixture(params=each(FILES, quick=("template", "overflow", "keepdims")))
def path(request):
    return FILES[request.param]


def is_plain(value):
    if type(value) is list:
        return all(type(item) is float for item in value)
    return type(value) in (float, int, str, type(None))


def assert_sound(table, brief):
    cells = [cell for row in table.rows for cell in row.cells.values()]
    assert all(tuple(row.cells) == table.variants for row in table.rows)
    assert all(cell.status in brief.statuses and is_plain(cell.value) for cell in cells)
    assert table.summary and table.findings and all(map(is_plain, table.findings.values()))
    assert repr(Table.from_json(json.loads(json.dumps(asdict(table))))) == repr(table)


@pytest.mark.parametrize("name", each(FILES))
def test_asks_a_question_that_fits_the_screen(name):
    path = FILES[name]
    brief, (experiment, _) = describe(path), load_experiment(path)
    assert brief.title == ast.get_docstring(ast.parse(path.read_bytes())).splitlines()[0]
    assert not brief.title.endswith(".")
    assert brief.introduction and brief.question.endswith("?")
    assert 5 <= len(parse_values(experiment.sweep.default)) <= 7
    assert all(len(variant) <= 10 for variant in experiment.variants)


def test_offers_a_prediction_worth_making(path):
    brief, (settings, table) = describe(path), run(path, {})
    assert_sound(table, brief)
    assert settings == {setting.name: setting.default for setting in brief.settings}
    assert [row.input for row in table.rows] == parse_values(settings["values"])
    if not brief.trains:  # a rehearsal trains too little to show anything
        assert len(set(statuses(table, brief.watched).split())) > 1
        again = run(path, {"values": format_values([table.rows[1].input])})[1]
        assert repr(again.rows[0]) == repr(table.rows[1])


def test_runs_with_every_choice_and_at_the_ends_of_every_range(path):
    brief, options = describe(path), load_experiment(path)[0].options
    one_row = {"values": options["values"].default.partition(",")[0]}
    changes = [{one.name: choice} for one in brief.settings for choice in one.choices]
    for name, option in options.items():
        ends = {getattr(option, "low", None), getattr(option, "high", None)} - {None}
        changes += [{name: format_values([end])} for end in ends]
    for change in changes:
        assert_sound(run(path, one_row | change)[1], brief)
