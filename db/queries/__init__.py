"""Reads in plain SQL. Today needs them, and loading SQLAlchemy would double the launch time."""
