def nearby_duplicate(nums: list[int], k: int) -> bool:
    """Tell whether two equal values are at most k positions apart."""
    raise NotImplementedError
