def jump_game(nums: list[int]) -> bool:
    """Tell whether the last position can be reached from the first."""
    furthest = 0
    for i, jump in enumerate(nums):
        if i > furthest:
            return False
        furthest = max(furthest, i + jump)
    return True
