from math import prod

from algorithms.author import Cases, Numbers


def brute_force(nums: list[int]) -> list[int]:
    return [prod(nums[:i] + nums[i + 1 :]) for i in range(len(nums))]


CASES = Cases(
    {"nums": Numbers(low=-30, high=30, shortest=2)},
    brute_force,
    named={
        "the first example": ([2, 3, 4, 5],),
        "the second example": ([3, 0, -2],),
        "two zeros": ([4, 0, 3, 0],),
        "a repeated value": ([2, 2, 3],),
    },
    # The rule keeps out nearly every long input that is drawn.
    limits=[
        ([1] * 170 + [2] * 30,),
        ([-1] * 193 + [-30] * 6 + [2],),
        ([30] * 6 + [2] + [1] * 192 + [0],),
        ([29, 29, 29, 29, 23, 13, 10, 1],),
    ],
    rules={
        "the product of the values other than 0 must be less than 2³¹ in size": lambda nums: (
            abs(prod(filter(None, nums))) < 2**31
        )
    },
)
