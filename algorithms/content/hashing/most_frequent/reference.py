from collections import Counter


def most_frequent(nums: list[int], k: int) -> list[int]:
    """Return the k values that occur most often."""
    with_count: list[list[int]] = [[] for _ in range(len(nums) + 1)]
    for value, count in Counter(nums).items():
        with_count[count].append(value)
    ranked = [value for values in reversed(with_count) for value in values]
    return ranked[:k]
