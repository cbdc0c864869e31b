"""The built-in Python editor."""
