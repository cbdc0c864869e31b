"""Plans and their days: what to do today, and where the learner is."""
