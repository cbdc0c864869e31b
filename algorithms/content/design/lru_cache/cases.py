from algorithms.author import Count, Design, Number


class BruteForce:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.pairs: list[tuple[int, int]] = []

    def get(self, key: int) -> int:
        value = dict(self.pairs).get(key, -1)
        if value != -1:
            self.put(key, value)
        return value

    def put(self, key: int, value: int) -> None:
        others = [pair for pair in self.pairs if pair[0] != key]
        self.pairs = [*others, (key, value)][-self.capacity :]


KEY = Number(low=0, high=10_000)

CASES = Design(
    {"capacity": Count(low=1, high=3000)},
    BruteForce,
    methods={"get": {"key": KEY}, "put": {"key": KEY, "value": Number(low=0, high=100_000)}},
    named={
        "the example": (2, [["put", 1, 10], ["put", 2, 20], ["get", 1], ["put", 3, 30], ["get", 2]])
    },
)
