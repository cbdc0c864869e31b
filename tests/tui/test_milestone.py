from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from app.study.notebook import runs
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.study.practice import training_setup
from drills.milestones.report import REHEARSAL
from tests.processes import processes_of
from tests.study.learner import attempt
from tests.tui.driver import sitting


@pytest.fixture
def rehearsed(monkeypatch):
    setup_for = training_setup.setup_for
    monkeypatch.setattr(
        training_setup,
        "setup_for",
        lambda *given: replace(setup_for(*given), effort=REHEARSAL.effort),
    )


@pytest.mark.slow
async def test_run_the_pipeline_and_put_a_question_to_its_models(study, rehearsed):
    async with sitting() as learner:
        learner.app.go.to_step(Step(StepKind.MILESTONE, "pipeline"))
        await learner.sees("parts are yours")
        await learner.press("enter", until="Done, and in the Notebook")
        assert "Score card, with 95% intervals" in learner.text and "grpo gain" in learner.text
        await learner.press("c", until="Fine-tuning loss")
        await learner.press("a", until="Start a story")
        await learner.press(*"[/]", "enter", until='no token for "["')
        await learner.press("ctrl+u", *"3+4?", "enter", until="P(07)")
        assert any(
            line.split()[1:5] == ["Base", "SFT", "DPO", "GRPO"]
            for line in learner.text.splitlines()
        )
    assert [run.title for run in runs.recordings(study)] == ["The whole pipeline"]


@pytest.mark.slow
async def test_stopping_or_leaving_ends_the_child_and_a_crash_stays_on_screen(study, home):
    def is_training():
        return any(b"drills.milestones" in command_of(pid) for pid in processes_of(home))

    async with sitting((140, 40)) as learner:
        learner.app.go.to_step(Step(StepKind.MILESTONE, "spirals"))
        await learner.press("enter", until="Dots: it says x")
        assert is_training()
        await learner.press("escape", until="Stopped")
        await learner.until(lambda: not is_training())
        await learner.press("enter", until="of 5,000")
        learner.app.go.to_place("today")
        await learner.until(lambda: not is_training())
        attempt(study, "cross-entropy-grad", source="def cross_entropy_grad(a, b):\n    a['[/]']")
        learner.app.go.to_step(Step(StepKind.MILESTONE, "spirals"))
        await learner.sees("1 of 7 parts are yours")
        await learner.press("enter", until="line 2 of cross_entropy_grad.py: a['[/]']")
    assert runs.recordings(study) == []


def command_of(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    return b""
