"""Taking the learner's data out to files, and bringing it in."""
