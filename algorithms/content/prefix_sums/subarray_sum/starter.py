def subarray_sum(nums: list[int], k: int) -> int:
    """Count the runs of neighbouring items that sum to k."""
    raise NotImplementedError
