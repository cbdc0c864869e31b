"""Adding the learner's own material."""
