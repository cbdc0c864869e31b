from bisect import bisect_left

from algorithms.author import Cases, Text


def brute_force(first: str, second: str) -> int:
    """Find the longest rising sequence among the positions in second that match."""
    places: dict[str, list[int]] = {}
    for j in reversed(range(len(second))):
        places.setdefault(second[j], []).append(j)
    ends: list[int] = []
    for letter in first:
        for j in places.get(letter, []):
            length = bisect_left(ends, j)
            ends[length : length + 1] = [j]
    return len(ends)


class ShortText(Text):
    def extremes(self, size: int, earlier: tuple[object, ...]) -> list[str]:
        """Every pair of these is tried, and each pair fills a table."""
        return list(super().extremes(min(size, 30), earlier))


TEXT = ShortText(shortest=1, longest=1000)

CASES = Cases(
    {"first": TEXT, "second": TEXT},
    brute_force,
    named={
        "the first example": ("planet", "plates"),
        "the second example": ("ab", "cd"),
        "an early match that spoils the rest": ("abc", "bca"),
        "long texts that share nothing": ("ab" * 15, "cd" * 15),
    },
    limits=[("ab" * 65, "ba" * 65)],
)
