"""What a milestone or an experiment needs to train on the learner's own code."""

from app.study.context import Study
from app.study.practice.grading import passed_sources
from drills.core.earlier import drill_folders
from drills.milestones.report import DEFAULT_SEED, Setup


def setup_for(study: Study, seed: int = DEFAULT_SEED, *, save: bool = True) -> Setup:
    sources = passed_sources(study, drill_folders())
    return Setup(seed=seed, sources=sources, folder=study.home.models, save=save)
