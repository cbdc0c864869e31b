def nearby_duplicate(nums: list[int], k: int) -> bool:
    """Tell whether two equal values are at most k positions apart."""
    window: set[int] = set()
    for i, value in enumerate(nums):
        if value in window:
            return True
        window.add(value)
        if i >= k:
            window.remove(nums[i - k])
    return False
