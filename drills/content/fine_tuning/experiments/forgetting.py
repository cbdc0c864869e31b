"""What fine-tuning costs

Your base model took 4,800 steps to learn its stories. Now it is fine-tuned for a few `steps` on
chats about sums, which say nothing about stories, for or against.

- **stories** is the share of its stories that still keep their names and objects straight.
- **replay** is the same, when each step also holds four windows of the pretraining text.
- **answers** is the chance of a right answer to a new question, without replay.
"""

from drills.experiments.author import Conclusion, Experiment, Sweep, Table
from drills.milestones import lab

STORIES = 60


def tuned(steps: int, replay: int) -> lab.Params:
    label = f"{steps} steps with replay" if replay else f"{steps} steps"
    return lab.train(lab.Sft(steps=steps, replay=replay, label=label)).weights


def stories(steps: int, replay: int = 0) -> float:
    return lab.stories_score(tuned(steps, replay), STORIES)


def judge(result: float) -> tuple[float, str]:
    return result, "most" if result >= 0.6 else "some" if result >= 0.1 else "none"


def conclude(table: Table) -> Conclusion:
    steps = int(table.largest_input)
    before = lab.stories_score(lab.model(), STORIES)
    return {"before": before}, (
        f"Before fine-tuning, {before:.0%} of the stories were sound. After step {steps}, "
        f"{stories(steps):.0%} are, or {stories(steps, 4):.0%} with replay. Stories and sums "
        "share their weights, and only what is in the loss is protected."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("steps", "SFT steps", "2, 10, 40, 200, 400", low=1, high=1200, whole=True, most=8),
    variants={
        "stories": lambda steps: stories(steps),
        "replay": lambda steps: stories(steps, replay=4),
        "answers": lambda steps: lab.answers_score(tuned(steps, replay=0)),
    },
    judge=judge,
    question="After this many steps on sums alone, how many stories are still sound?",
    statuses={"most": "60% or more", "some": "From 10% to 60%", "none": "Under 10%"},
    conclude=conclude,
    labels={"before": "stories before fine-tuning"},
    log_x=True,
    trains=True,
)
