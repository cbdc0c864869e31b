def house_robber(nums: list[int]) -> int:
    """Return the largest sum of values of which no two are neighbours."""
    raise NotImplementedError
