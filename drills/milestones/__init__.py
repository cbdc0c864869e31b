"""Milestones: the learner's passed drills, assembled into models that train and answer."""
