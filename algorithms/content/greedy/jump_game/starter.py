def jump_game(nums: list[int]) -> bool:
    """Tell whether the last position can be reached from the first."""
    raise NotImplementedError
