"""The kinds of question, one module for each day of the built-in plan."""
