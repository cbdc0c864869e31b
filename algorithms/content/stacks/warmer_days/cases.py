from algorithms.author import Cases, Numbers


def brute_force(temperatures: list[int]) -> list[int]:
    return [
        next((wait for wait, later in enumerate(temperatures[day:]) if later > reading), 0)
        for day, reading in enumerate(temperatures)
    ]


CASES = Cases(
    {"temperatures": Numbers(30, 100, shortest=1, longest=100_000)},
    brute_force,
    named={"the example": ([60, 55, 55, 58, 64, 61],)},
)
