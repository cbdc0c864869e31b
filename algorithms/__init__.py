"""Algorithm problems: the judge and the measurement of complexity."""
