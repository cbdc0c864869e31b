"""Experiments, recorded runs and tables."""
