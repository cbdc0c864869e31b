"""Exercises that are made from a working function."""
