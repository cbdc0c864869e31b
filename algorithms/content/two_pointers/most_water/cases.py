from algorithms.author import Cases, Numbers


def brute_force(heights: list[int]) -> int:
    """For each water level, take the outermost walls that reach it."""
    best = 0
    for level in set(heights):
        tall = [place for place, height in enumerate(heights) if height >= level]
        best = max(best, level * (tall[-1] - tall[0]))
    return best


CASES = Cases(
    {"heights": Numbers(0, 10_000, shortest=2, longest=100_000)},
    brute_force,
    named={"the example": ([2, 7, 3, 9, 6, 1],), "two tall neighbours": ([1, 9, 9, 1],)},
)
