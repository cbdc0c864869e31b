"""Small edits of Python source, likeliest first. Start at `catalog.edits`."""
