def subarrays_divisible(nums: list[int], k: int) -> int:
    """Count the runs of neighbouring items whose sum is a multiple of k."""
    raise NotImplementedError
