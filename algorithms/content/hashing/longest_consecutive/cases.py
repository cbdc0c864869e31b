from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> int:
    """Along a chain, a value and its rank rise together."""
    offsets = [value - rank for rank, value in enumerate(sorted(set(nums)))]
    return max(map(offsets.count, offsets), default=0)


CASES = Cases(
    {"nums": Numbers(-(10**9), 10**9, longest=100_000)},
    brute_force,
    named={"the first example": ([12, 4, 30, 5, 3, 4, 11, 6],), "the second example": ([],)},
)
