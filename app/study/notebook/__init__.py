"""Experiment runs and the learner's own tables: making, keeping, comparing and writing them."""
