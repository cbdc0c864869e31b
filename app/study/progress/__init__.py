"""What the learner's history adds up to."""
