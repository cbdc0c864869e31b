def highest_altitude(gain: list[int]) -> int:
    """Return the highest altitude of a walk that starts at 0."""
    raise NotImplementedError
