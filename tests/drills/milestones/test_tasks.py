"""Milestones in this process, on a few steps of each stage."""

import errno
import math
import os

import numpy as np
import pytest

from drills.core.earlier import drill_folders
from drills.core.errors import BrokenContent, Refused
from drills.core.exercise import MANIFEST, load_exercise
from drills.experiments import sweep
from drills.milestones import lab, scoring, tasks, trainer
from drills.milestones.catalog import MILESTONES
from drills.milestones.corpus import IDS
from drills.milestones.report import Setup
from drills.milestones.your_code import with_requirements
from tests.drills.milestones.helpers import reference, saved_weights, tiny


def scores(name, setup):
    return {name: score.value for name, score in tasks.run(name, setup).scores.items()}


@pytest.mark.parametrize("name", MILESTONES)
def test_each_runs_on_the_learners_code_and_uses_just_the_drills_that_it_lists(name):
    sources = {drill: reference(drill) for drill in drill_folders()}
    report = tasks.run(name, tiny(sources=sources))
    assert set(report.yours) == set(with_requirements(MILESTONES[name].drills))
    assert report.reference == () and report.warnings == []
    assert report.scores and all(math.isfinite(s.value) for s in report.scores.values())
    assert all(points for chart in report.charts.values() for points in chart.series.values())
    assert report.samples or report.boundary


@pytest.mark.slow
@pytest.mark.parametrize("which", [0, -1])
def test_other_right_solutions_fit_together(which):
    folders = [folder for folder in drill_folders().values() if (folder / MANIFEST).exists()]
    drills = [drill for drill in map(load_exercise, folders) if drill.known_right]
    setup = tiny(sources={drill.id: drill.known_right[which] for drill in drills})
    for name in MILESTONES:
        report = tasks.run(name, setup)
        assert report.yours and not report.warnings
        found = {name: score.value for name, score in report.scores.items()}
        assert (found.get("resume_gap", 0), found.get("same_text", 1)) == (0, 1)


@pytest.mark.slow
def test_a_wrong_backward_spoils_the_spirals():
    wrong = {"linear-backward": reference("linear-backward", "return dx,", "return -dx,")}
    assert scores("spirals", Setup(effort=0.4))["accuracy"] > 0.8
    assert scores("spirals", Setup(effort=0.4, sources=wrong))["accuracy"] < 0.7


def test_results_that_the_grader_forgives_change_nothing():
    sources = {
        "sigmoid": reference("sigmoid", "return top", "return top.astype(float)"),
        "log-softmax": reference("log-softmax", "return shifted", "return [*shifted").rstrip()
        + "]",
        "softmax-temperature": reference("softmax-temperature", "= x -", "= np.atleast_2d(x) -"),
    }
    assert scores("pretrain", tiny(sources=sources)) == pytest.approx(
        scores("pretrain", tiny()), 1e-4
    )


def test_a_wrong_optimiser_spoils_the_gpt():
    wrong = {
        "adam-step": reference("adam-step", "params[name] - learning", "params[name] + learning")
    }
    assert scores("pretrain", tiny())["loss"] < 3
    assert scores("pretrain", tiny(sources=wrong))["loss"] > 5


def test_the_race_tells_a_checkpoint_that_forgets_the_generator():
    restored = '        rng.bit_generator.state = json.loads(str(arrays["rng"]))\n'
    forgetful = {"checkpoint": reference("checkpoint", restored)}
    assert scores("optimiser-race", tiny())["resume_gap"] == 0
    assert scores("optimiser-race", tiny(sources=forgetful))["resume_gap"] > 0


def test_the_bench_tells_a_cache_that_forgets():
    edit = "np.arange(S + T) <= positions[:, None]", "np.arange(S + T) == positions[:, None]"
    forgetful = {"kv-cache-attention": reference("kv-cache-attention", *edit)}
    assert scores("inference", tiny())["same_text"] == 1
    assert scores("inference", tiny(sources=forgetful))["same_text"] < 1


@pytest.mark.parametrize("name", ["pipeline", "optimiser-race", "babble"])
def test_a_run_stopped_in_every_stage_ends_on_identical_weights(name, tmp_path, monkeypatch):
    whole = tasks.run(name, tiny(tmp_path / "whole"))
    monkeypatch.setattr(trainer, "SAVE_EVERY_S", 0)
    monkeypatch.setattr(trainer, "REPORT_EVERY_S", 0)
    stopped = set()

    def stop_once(report):
        if report.step == 1 and report.stage not in stopped:
            stopped.add(report.stage)
            raise KeyboardInterrupt

    report = None
    while report is None:
        try:
            report = tasks.run(name, tiny(tmp_path / "parts"), stop_once)
        except KeyboardInterrupt:
            assert list(tmp_path.glob("parts/*/*-unfinished.npz"))
    assert "went on from" in report.notes[0]
    assert saved_weights(tmp_path / "parts") == saved_weights(tmp_path / "whole") != {}
    assert (report.scores, report.charts) == (whole.scores, whole.charts)


@pytest.mark.slow
def test_weights_go_stale_only_when_code_that_shaped_them_changes(tmp_path):
    def notes(**sources):
        sources = {name.replace("_", "-"): source for name, source in sources.items()}
        return " ".join(tasks.run("assistant", tiny(tmp_path, sources=sources)).notes)

    rope, dpo = reference("rope"), reference("dpo-loss")
    assert notes(rope=rope) == ""
    assert notes(rope=f"# mine\n{rope}\n", top_k=reference("top-k"), dpo_loss=dpo) == (
        "DPO was trained again, for your changes to dpo-loss. "
        "Saved weights were used for Pretraining, SFT, LoRA."
    )
    changed = notes(rope=rope.replace("10_000.0", "100.0"), dpo_loss=dpo)
    assert changed.count("trained again, for your changes to rope.") == 4


def test_missing_or_damaged_weights_are_rebuilt_from_the_seed(tmp_path):
    tasks.run("optimiser-race", tiny(tmp_path))
    before = saved_weights(tmp_path)
    first, second, third = sorted(tmp_path.glob("seed-1/*.npz"))
    first.unlink()
    second.write_bytes(second.read_bytes()[:999])
    data = bytearray(third.read_bytes())
    data[len(data) // 2 : len(data) // 2 + 400] = b"\xff" * 400
    third.write_bytes(data)
    assert tasks.run("optimiser-race", tiny(tmp_path)).notes == []
    assert saved_weights(tmp_path) == before
    tasks.run("optimiser-race", tiny(tmp_path / "other", seed=2))
    assert saved_weights(tmp_path / "other") != before


def test_a_full_disk_costs_neither_the_run_nor_the_last_weights(tmp_path, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    expected = tasks.run("spirals", tiny(tmp_path)).scores
    before = {path: path.read_bytes() for path in tmp_path.glob("*/*")}
    monkeypatch.setattr(os, "fsync", no_room)
    report = tasks.run("spirals", tiny(tmp_path, sources={"unbroadcast": reference("unbroadcast")}))
    assert report.scores == expected
    assert "No space left" in "".join(report.warnings)
    assert {path: path.read_bytes() for path in tmp_path.glob("*/*")} == before


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("return x.reshape(7, 11)", "ValueError: cannot reshape"),
        ("raise SystemExit", "SystemExit"),
        ("while True: pass", "still running"),
    ],
)
def test_a_crash_names_the_learners_file_and_line(line, said, monkeypatch):
    monkeypatch.setattr(trainer, "STALLED_AFTER_S", 0.4 if "while" in line else 60)
    sources = {
        "rope": f"def rope(x, positions):\n\n    {line}\n",
        "gpt-forward": reference("gpt-forward"),
    }
    with pytest.raises(Refused) as refusal:
        tasks.run("pretrain", tiny(sources=sources))
    assert f"line 3 of rope.py: {line}" in str(refusal.value) and said in str(refusal.value)


def test_a_result_that_does_not_fit_is_no_traceback():
    with pytest.raises(Refused, match=r"(?s)outside your files.*Yours in this run: rope"):
        tasks.run("pretrain", tiny(sources={"rope": "def rope(x, positions): pass"}))


def test_nan_ends_a_stage_with_a_warning_and_poor_scores():
    report = tasks.run("pipeline", tiny(sources={"rope": "def rope(x, p): return x * np.nan"}))
    assert "Pretraining ended at step 1" in report.warnings[0]
    assert report.scores["grpo"].value == report.scores["stories"].value == 0


def test_a_slow_file_is_named(monkeypatch):
    monkeypatch.setattr(trainer, "SLOW_STAGE_S", 0)
    monkeypatch.setattr(trainer, "PACE_KNOWN_AFTER_S", 0)
    sources = {
        "unbroadcast": reference("unbroadcast"),
        "linear-backward": reference(
            "linear-backward", "    rows =", "    for _ in range(100_000): pass\n    rows ="
        ),
    }
    (warning,) = tasks.run("spirals", tiny(sources=sources)).warnings
    assert "goes to your linear-backward" in warning


def test_each_model_replies_with_the_probabilities_that_it_is_scored_by(tmp_path):
    replies = tasks.ask("pipeline", tiny(tmp_path), "what is 3 + 4?", 0.0, draw=0)
    assert [reply.model for reply in replies] == ["base", "sft", "dpo", "grpo"]
    assert all((t.word, t.probability) == t.likeliest[0] for r in replies for t in r.tokens)
    with lab.opened(tiny(tmp_path), None):
        weights = lab.model("dpo")
        ids, chance = lab.corpus.encode(replies[2].prompt), 1
        for word in "0", "7", "<end>":
            exps = np.exp(lab.logits_of(weights, np.array([ids]))[0, -1])
            ids, chance = [*ids, IDS[word]], chance * exps[IDS[word]] / exps.sum()
        assert scoring.answers_score(weights, [(3, 4)]) == pytest.approx(chance, 1e-4)
    assert replies[2].right_answer == ("07", pytest.approx(chance, 1e-4))


EXPERIMENT = '''"""Ranks"""
import numpy as np
from drills.experiments.author import Experiment, Sweep
from drills.milestones import lab

def lora(rank):
    return lab.answers_score(lab.train(lab.Lora(rank=int(rank))).weights)

def own(rank):
    loss = lab.text_loss(int(rank), 10, np.random.default_rng(0))
    return lab.train_on(loss, lab.model(), steps=10, peak_rate=0.01, label="Own").last_loss

EXPERIMENT = Experiment(
    sweep=Sweep("rank", "the rank", "1, 2"), variants={"lora": lora, "own": own},
    judge=lambda result: (result, "ok"), question="?", statuses={"ok": "ran"}, trains=True,
)
'''


def test_an_experiment_trains_from_the_saved_model_and_saves_nothing_else(tmp_path):
    (path := tmp_path / "ranks.py").write_text(EXPERIMENT)
    stages = set()
    _, table = sweep.run(path, {}, setup=tiny(tmp_path), progress=lambda r: stages.add(r.stage))
    assert len({cell.value for row in table.rows for cell in row.cells.values()}) == 4
    assert {"Pretraining", "LoRA", "Own"} <= stages
    assert [path.name for path in tmp_path.glob("seed-1/*")] == ["base.npz"]
    path.write_text(EXPERIMENT.replace("trains=True,", ""))
    with pytest.raises(BrokenContent, match="trains=True"):
        sweep.run(path, {})
