from itertools import pairwise

from algorithms.author import Cases, Number, Numbers


def brute_force(times: list[int], duration: int) -> int:
    """Cut time wherever a timer starts or runs out, and ask of each piece whether it is lit."""
    cuts = sorted({*times, *(time + duration for time in times)})
    return sum(
        end - start
        for start, end in pairwise(cuts)
        if any(time <= start < time + duration for time in times)
    )


CASES = Cases(
    {
        "times": Numbers(low=0, high=100_000, shortest=1, ascending=True),
        "duration": Number(low=0, high=10_000),
    },
    brute_force,
    named={
        "the first example": ([1, 8], 3),
        "the second example": ([1, 3], 3),
        "a press just as the light goes out": ([2, 5], 3),
        "a press at second 0": ([0, 1, 9], 4),
        "two presses in one second": ([4, 4, 6], 5),
        "a timer of no length": ([1, 2, 7], 0),
    },
)
