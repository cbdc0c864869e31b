def max_average_window(nums: list[int], k: int) -> float:
    """Return the highest average of k neighbouring items."""
    raise NotImplementedError
