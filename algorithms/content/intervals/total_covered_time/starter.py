def total_covered_time(times: list[int], duration: int) -> int:
    """Return the seconds covered when each time starts a timer of this duration afresh."""
    raise NotImplementedError
