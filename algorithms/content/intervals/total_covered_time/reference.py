from itertools import pairwise


def total_covered_time(times: list[int], duration: int) -> int:
    """Return the seconds covered when each time starts a timer of this duration afresh."""
    lit = sum(min(duration, later - earlier) for earlier, later in pairwise(times))
    return lit + duration  # nothing cuts the last press short
