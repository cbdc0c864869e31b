"""Ready-made cases and acceptance rules for the authors of drills."""
