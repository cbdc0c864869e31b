"""Suggests why a solution failed, from how it behaves."""
