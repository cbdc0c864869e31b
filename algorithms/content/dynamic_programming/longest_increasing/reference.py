from bisect import bisect_left


def longest_increasing(nums: list[int]) -> int:
    """Return the length of the longest strictly rising subsequence."""
    ends: list[int] = []  # ends[k] is the smallest value that ends one of length k + 1
    for value in nums:
        place = bisect_left(ends, value)
        if place == len(ends):
            ends.append(value)
        else:
            ends[place] = value
    return len(ends)
