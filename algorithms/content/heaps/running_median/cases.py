from random import Random
from statistics import median

from algorithms.author import Design, Number


class BruteForce:
    def __init__(self) -> None:
        self.numbers: list[int] = []

    def addNum(self, num: int) -> None:
        self.numbers.append(num)

    def findMedian(self) -> float:
        return float(median(self.numbers))


def from_first_number(_: Random, calls: list[list[object]]) -> tuple[list[list[object]]]:
    while calls and calls[0][0] != "addNum":
        del calls[0]
    return ([*calls, ["findMedian"]],)


CASES = Design(
    {},
    BruteForce,
    methods={"addNum": {"num": Number(low=-100_000, high=100_000)}, "findMedian": {}},
    rules={"the first call must be addNum": lambda calls: not calls or calls[0][0] == "addNum"},
    redraw=from_first_number,
    named={
        "the example": (
            [["addNum", 9], ["addNum", 2], ["findMedian"], ["addNum", 4], ["findMedian"]],
        )
    },
)
