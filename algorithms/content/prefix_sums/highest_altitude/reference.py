def highest_altitude(gain: list[int]) -> int:
    """Return the highest altitude of a walk that starts at 0."""
    altitude = highest = 0  # the start counts too
    for change in gain:
        altitude += change
        highest = max(highest, altitude)
    return highest
