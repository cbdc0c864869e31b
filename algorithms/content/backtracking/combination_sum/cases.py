from random import Random

from algorithms.author import Cases, Number, Numbers


def brute_force(candidates: list[int], target: int) -> list[list[int]]:
    making: list[list[list[int]]] = [[[]], *([] for _ in range(target))]
    for value in candidates:
        for total in range(value, target + 1):
            making[total] += [[*rest, value] for rest in making[total - value]]
    return making[target]


def has_few(candidates: list[int], target: int) -> bool:
    ways = [1] + [0] * target
    for value in candidates:
        for total in range(value, target + 1):
            ways[total] += ways[total - value]
    return ways[target] < 150


def with_few(rng: Random, candidates: list[int], target: int) -> tuple[list[int], int]:
    """Keep combinations short, so that code which lists all their orders still finishes."""
    target = min(40, 6 * min(candidates), target + rng.choice((0, min(candidates))))
    while not has_few(candidates, target):
        target //= 2
    return candidates, target


class Target(Number):
    def extremes(self, size: int, earlier: object) -> list[int]:
        """Small values make 40 in very many orders, so only `limits` has that target."""
        return [1, 2, 9]


CASES = Cases(
    {
        "candidates": Numbers(2, 40, shortest=1, longest=30, unique=True),
        "target": Target(1, 40),
    },
    brute_force,
    rules={"there must be fewer than 150 combinations": has_few},
    redraw=with_few,
    any_order=True,
    any_inner_order=True,
    usual_size=6,
    named={"the first example": ([5, 2, 4], 9), "the second example": ([4], 6)},
    limits=[([2], 40), ([7, 5], 40), (list(range(40, 10, -1)), 40)],
)
