from functools import cache

from algorithms.author import Cases, Numbers


def brute_force(cost: list[int]) -> int:
    @cache
    def onwards(step: int) -> int:
        return cost[step] + min(onwards(step + 1), onwards(step + 2)) if step < len(cost) else 0

    return min(onwards(0), onwards(1))


CASES = Cases(
    {"cost": Numbers(0, 999, shortest=2, longest=1000)},
    brute_force,
    named={
        "the first example": ([4, 6, 9],),
        "the second example": ([1, 2, 9, 1, 9, 3],),
        "a long staircase": ([1] * 60,),
    },
)
