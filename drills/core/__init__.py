"""Runs a learner's file in a child process and describes what happened."""
