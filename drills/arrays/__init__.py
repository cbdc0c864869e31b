"""Grading functions of arrays: their inputs, tolerances and probes."""
