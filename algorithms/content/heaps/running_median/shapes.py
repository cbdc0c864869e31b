from collections.abc import Iterable

from algorithms.shapes import shuffled


def asking(numbers: Iterable[int]) -> tuple[list[object]]:
    """Ask for the median after every number."""
    return ([call for number in numbers for call in (["addNum", number], ["findMedian"])],)


SHAPES = {
    "numbers in no order": lambda n: asking(shuffled(range(n // 2))),
    "rising numbers": lambda n: asking(range(n // 2)),
    "falling numbers": lambda n: asking(range(n // 2, 0, -1)),
}
