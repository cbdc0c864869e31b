from algorithms.author import Cases, Numbers


def brute_force(gain: list[int]) -> int:
    return max(sum(gain[:legs]) for legs in range(len(gain) + 1))


CASES = Cases(
    {"gain": Numbers(low=-100, high=100, shortest=1)},
    brute_force,
    named={
        "the first example": ([3, -1, 4, -5],),
        "the second example": ([-2, -3, 4],),
        "a peak at the finish": ([2, -1, 5],),
        "a big climb out of a valley": ([2, -9, 8],),
    },
    leetcode={"gain": Numbers(low=-100, high=100, shortest=1, longest=100)},
)
