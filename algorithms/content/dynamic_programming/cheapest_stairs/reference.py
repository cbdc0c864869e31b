def cheapest_stairs(cost: list[int]) -> int:
    """Return the least that it costs to get beyond the last step."""
    two_below, one_below = 0, 0  # the cheapest climbs that end on those steps
    for price in cost:
        two_below, one_below = one_below, price + min(two_below, one_below)
    return min(two_below, one_below)
