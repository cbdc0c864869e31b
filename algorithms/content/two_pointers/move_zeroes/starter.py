def move_zeroes(nums: list[int]) -> None:
    """Move the zeros to the end in place, and keep the order of the rest."""
    raise NotImplementedError
