"""Watching a milestone run, and prompting the models that it leaves."""
