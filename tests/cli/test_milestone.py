import json
import signal
import subprocess
from dataclasses import replace

import pytest

from app.study.milestones import running
from app.study.notebook import runs
from app.study.plan import topics
from app.study.practice.training_setup import setup_for
from drills.core import pytorch
from drills.milestones.catalog import MILESTONES
from drills.milestones.report import REHEARSAL
from tests.conftest import COMMAND
from tests.drills.milestones.helpers import reference, saved_weights
from tests.processes import eventually, processes_of
from tests.study.learner import attempt


@pytest.mark.slow
def test_it_runs_the_passed_code_keeps_the_run_and_finishes_the_step(cli, study, home):
    (home / "plans/mine").mkdir(parents=True)
    (home / "plans/mine/1.md").write_text(
        "---\nsteps:\n- milestone: optimiser race\n- todo: rest\n---"
    )
    cli("plan", "mine")
    attempt(study, "cross-entropy-grad", source=reference("cross-entropy-grad"))
    attempt(study, "cross-entropy-logits", mistake="no-shift")
    (record,) = cli("milestone", "optimiser-race", "--seed", 3, "--json").records
    assert (record["id"], record["yours"]) == ("optimiser-race", ["cross-entropy-grad"])
    assert {"cross-entropy-logits", "train-loop"} <= set(record["reference"])
    assert record["scores"]["adamw"] > 0.95 and record["scores"]["resume_gap"] == 0
    again = cli("milestone", "optimiser-race", "--seed", 3).stdout
    assert "Saved weights were used" in again and "1 of 14 parts are yours" in again
    (kept,) = runs.recordings(study)
    assert kept.settings["seed"] == "3" and "AdamW loss" in kept.table.variants
    assert cli("today", "--json").records[0]["steps"][0]["done"]
    listed = [one for some in topics.by_topic(study).values() for one in some]
    assert [one.item.id for one in listed if one.item.kind == "milestone" and one.solved] == [
        "optimiser-race"
    ]


@pytest.mark.slow
def test_a_crash_or_a_bad_request_is_one_message(cli, study, home):
    attempt(study, "cross-entropy-grad", source="def cross_entropy_grad(a, b):\n    return 1 / 0")
    for arguments, said in [
        (["spirals"], "line 2 of cross_entropy_grad.py"),
        (["spiral"], "Did you mean spirals?"),
        (["spirals", "--seed", "-1"], "whole number from 0"),
        (["spirals", "--ask", "mia"], "no model to prompt"),
    ]:
        done = cli("milestone", *arguments, "--json")
        assert (done.returncode, done.stdout) == (1, "") and said in done.stderr
    assert not runs.recordings(study)


def test_list_shows_the_milestones(cli):
    listed = [one["id"] for one in cli("list", "--json").records if one["kind"] == "milestone"]
    assert listed == list(MILESTONES) and len(listed) == 7


@pytest.mark.slow
def test_a_killed_run_and_two_at_once_end_on_the_weights_of_an_undisturbed_one(cli, home):
    def start():
        return subprocess.Popen([COMMAND, "milestone", "spirals", "--json"], stdout=subprocess.PIPE)

    (expected,) = cli("milestone", "spirals", "--no-save", "--json").records
    assert not (home / "models").exists() and cli("notebook", "--json").records == []
    with start() as first:
        eventually(lambda: list(home.glob("models/*/*-unfinished.npz")))
        first.send_signal(signal.SIGKILL)
    eventually(lambda: not processes_of(home))
    for both in [start(), start()]:
        record = json.loads(both.communicate()[0])
        assert record["scores"] == expected["scores"] and record["notes"]
    assert {file for file, _ in saved_weights(home / "models")} == {"spirals.npz"}


@pytest.mark.slow
@pytest.mark.timeout(1200)
def test_the_whole_pipeline_learns(cli):
    (record,) = cli("milestone", "pipeline", "--json").records
    scores = record["scores"]
    assert scores["sums"] >= 0.8 and scores["stories"] >= 0.9
    assert scores["sft"] >= scores["base"] + 0.3
    assert record["intervals"]["dpo_gain"][0] > 0 and record["intervals"]["grpo_gain"][0] > 0
    assert scores["grpo"] >= 0.8
    replies = cli("milestone", "pipeline", "--ask", "what is 19 + 48?", "--likeliest", "--json")
    assert [reply["text"] == "67" for reply in replies.records] == [False, True, True, True]


@pytest.mark.slow
@pytest.mark.torch
def test_a_drill_passed_in_pytorch_takes_part(study):
    if not pytorch.is_installed():
        pytest.skip("needs the torch extra")
    attempt(study, "sigmoid", source="import torch\ndef sigmoid(x):\n    return torch.sigmoid(x)")
    milestone, setup = MILESTONES["pretrain"], replace(setup_for(study), effort=REHEARSAL.effort)
    with running.new_runner() as runner:
        report = running.run(runner, milestone, setup, lambda _: None)
    assert report.yours == ("sigmoid",) and report.scores["loss"].value < 3
