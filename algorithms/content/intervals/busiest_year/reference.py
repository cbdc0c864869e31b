from itertools import accumulate


def busiest_year(lives: list[list[int]]) -> int:
    """Return the earliest year in which the most people are alive."""
    first_year, last_year = 1950, 2050
    change = [0] * (last_year - first_year + 1)
    for birth, death in lives:
        change[birth - first_year] += 1
        change[death - first_year] -= 1
    alive = list(accumulate(change))
    return first_year + alive.index(max(alive))  # index finds the earliest
