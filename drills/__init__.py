"""Numerics: the core, and the drills, questions and experiments built on it."""
