"""The learner's own content: adding days, starting from examples, and checking it all."""
