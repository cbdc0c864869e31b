def subsets(nums: list[int]) -> list[list[int]]:
    """Return every subset of nums, once each."""
    found = []
    chosen: list[int] = []

    def extend(start: int) -> None:
        found.append(chosen.copy())
        for i in range(start, len(nums)):
            chosen.append(nums[i])
            extend(i + 1)
            chosen.pop()

    extend(0)
    return found
