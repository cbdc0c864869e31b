def decode_ways(digits: str) -> int:
    """Return the number of ways to cut the digits into numbers from 1 to 26."""
    raise NotImplementedError
