"""A finished milestone in the notebook, and in the plan."""

from dataclasses import replace

from app.study.context import Study
from app.study.notebook import runs
from app.study.notebook.columns import series_table
from app.study.notebook.runs import Recording
from app.study.plan import steps
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from drills.milestones.catalog import Milestone
from drills.milestones.report import Report


def record(
    study: Study, milestone: Milestone, seed: int, report: Report, step: Step | None = None
) -> Recording:
    """Looking at the same result again adds no second entry."""
    fresh = as_recording(milestone, seed, report)
    last = next(iter(runs.recordings(study, experiment=fresh.experiment, limit=1)), None)
    is_same = last and (last.settings, last.table.findings) == (
        fresh.settings,
        fresh.table.findings,
    )
    kept = last if last and is_same else runs.save(study, fresh)
    steps.complete(study, StepKind.MILESTONE, milestone.id, step)
    return kept


def as_recording(milestone: Milestone, seed: int, report: Report) -> Recording:
    """A table has one input, so it takes the charts that share the last chart's."""
    x_label = list(report.charts.values())[-1].x_label
    series = {
        f"{name} {chart.quantity}".strip(): points
        for chart in report.charts.values()
        for name, points in chart.series.items()
        if chart.x_label == x_label
    }
    lines = [f"{label}: {text}" for label, text in report.samples.items()]
    lines += [
        f"{name}: {score.shown}, with a 95% interval of {score.shown_interval}"
        for name, score in report.scores.items()
        if score.interval
    ]
    lines += report.warnings
    lines += [f"Your code: {', '.join(report.yours)}"] * bool(report.yours)
    parts = f"{len(report.yours)} of {len(report.yours) + len(report.reference)} yours"
    return Recording(
        experiment=milestone.notebook_id,
        title=milestone.title,
        settings={"seed": str(seed), "parts": parts},
        table=replace(
            series_table(x_label, series),
            findings={name: float(f"{score.value:.5g}") for name, score in report.scores.items()},
            summary="\n".join(lines),
        ),
    )
