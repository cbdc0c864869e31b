"""Running the learner's own command, and recording what it prints."""
