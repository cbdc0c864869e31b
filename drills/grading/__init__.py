"""Grades a drill and names the misconception."""
