"""Watching code as it runs: the trace that a learner reads, and a limit on its steps."""
