"""Solving exercises and answering questions, and what is recorded of it."""
