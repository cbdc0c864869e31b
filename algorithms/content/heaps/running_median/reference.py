from heapq import heappop, heappop_max, heappush, heappush_max


class MedianFinder:
    """Follows the median of all the numbers that it has been given."""

    def __init__(self) -> None:
        self.lower: list[int] = []  # largest first; it holds the extra one of an odd count
        self.upper: list[int] = []  # smallest first

    def addNum(self, num: int) -> None:
        heappush_max(self.lower, num)
        heappush(self.upper, heappop_max(self.lower))
        if len(self.upper) > len(self.lower):
            heappush_max(self.lower, heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return float(self.lower[0])
        return (self.lower[0] + self.upper[0]) / 2
