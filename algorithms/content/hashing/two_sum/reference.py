def two_sum(nums: list[int], target: int) -> list[int]:
    """Return the two positions whose values add up to the target."""
    position_of: dict[int, int] = {}
    for i, value in enumerate(nums):
        partner = target - value
        if partner in position_of:
            return [position_of[partner], i]
        position_of[value] = i
    return []
