def house_robber_circle(nums: list[int]) -> int:
    """Return the largest sum with no two neighbours, where the ends are neighbours too."""
    raise NotImplementedError
