class KthLargest:
    """Follows the kth largest of all the values that it has been given."""

    def __init__(self, k: int, nums: list[int]) -> None:
        raise NotImplementedError

    def add(self, val: int) -> int:
        raise NotImplementedError
