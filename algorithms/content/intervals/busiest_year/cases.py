from collections import Counter

from algorithms.author import Cases, Intervals


def brute_force(lives: list[list[int]]) -> int:
    alive = Counter(year for birth, death in lives for year in range(birth, death))
    return min(alive, key=lambda year: (-alive[year], year))


CASES = Cases(
    {"lives": Intervals(low=1950, high=2050, points=False, shortest=1)},
    brute_force,
    named={
        "the first example": ([[1975, 2010], [1960, 1990]],),
        "the second example": ([[1980, 1999], [1960, 1980]],),
        "the first and last years": ([[1950, 2050], [2049, 2050]],),
        "the same life twice": ([[1955, 1960], [1970, 1980], [1970, 1980]],),
        "two equal peaks, the later listed first": (
            [[2000, 2010], [2005, 2020], [1960, 1970], [1965, 1975]],
        ),
    },
    leetcode={"lives": Intervals(low=1950, high=2050, points=False, shortest=1, longest=100)},
)
