def cheapest_stairs(cost: list[int]) -> int:
    """Return the least that it costs to get beyond the last step."""
    raise NotImplementedError
