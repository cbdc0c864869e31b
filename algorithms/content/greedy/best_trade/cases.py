from algorithms.author import Cases, Numbers


def brute_force(prices: list[int]) -> int:
    return max(max(prices[day:]) - price for day, price in enumerate(prices))


CASES = Cases(
    {"prices": Numbers(0, 10_000, shortest=1, longest=100_000)},
    brute_force,
    named={"the first example": ([9, 3, 6, 4, 8, 1],), "the second example": ([5, 4, 2],)},
)
