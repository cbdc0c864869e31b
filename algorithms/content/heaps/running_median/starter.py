class MedianFinder:
    """Follows the median of all the numbers that it has been given."""

    def __init__(self) -> None:
        raise NotImplementedError

    def addNum(self, num: int) -> None:
        raise NotImplementedError

    def findMedian(self) -> float:
        raise NotImplementedError
