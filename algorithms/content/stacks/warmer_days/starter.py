def warmer_days(temperatures: list[int]) -> list[int]:
    """Return each day's wait for a warmer one, or 0 if none comes."""
    raise NotImplementedError
