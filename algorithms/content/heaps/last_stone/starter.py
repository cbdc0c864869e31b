def last_stone(stones: list[int]) -> int:
    """Return the weight that is left after striking the two heaviest, again and again."""
    raise NotImplementedError
