from algorithms.author import Cases, Numbers


def brute_force(stones: list[int]) -> int:
    """A destroyed pair leaves a stone of weight 0, which changes nothing."""
    while len(stones) > 1:
        *others, second, heaviest = sorted(stones)
        stones = [*others, heaviest - second]
    return stones[0]


CASES = Cases(
    {"stones": Numbers(low=1, high=1000, shortest=1, longest=30)},
    brute_force,
    named={"the first example": ([3, 9, 4, 7],), "the second example": ([5, 5],)},
)
