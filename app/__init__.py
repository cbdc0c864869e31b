"""dailygrad: a study plan with daily drills."""

__version__ = "0.2.0"
