"""Checking that an exercise has cases enough: no edit of its reference may pass and be wrong."""
