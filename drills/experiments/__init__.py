"""Sweeps that compare variants side by side."""
