"""Milestones: running one on the learner's passed code, and keeping what it showed."""
