from algorithms.author import Design, Number


class BruteForce:
    def __init__(self) -> None:
        self.values: dict[int, int] = {}

    def put(self, key: int, value: int) -> None:
        self.values[key] = value

    def get(self, key: int) -> int:
        return self.values.get(key, -1)

    def remove(self, key: int) -> None:
        self.values.pop(key, None)


def sharing(keys: list[int]) -> tuple[list[list[object]]]:
    """Store all the keys, remove every second one, and read them all before and after."""
    reads: list[list[object]] = [["get", key] for key in keys]
    puts: list[list[object]] = [["put", key, i + 1] for i, key in enumerate(keys)]
    removals: list[list[object]] = [["remove", key] for key in keys[::2]]
    return (puts + reads + removals + reads,)


NUMBER = Number(low=0, high=1_000_000)
USUAL_TABLE_SIZES = [769, 997, 1000, 1009, 1024, 2069, 10_000, 10_007, 19_997, 65_536, 100_000]

CASES = Design(
    {},
    BruteForce,
    methods={
        "put": {"key": NUMBER, "value": NUMBER},
        "get": {"key": NUMBER},
        "remove": {"key": NUMBER},
    },
    named={
        "the example": ([["put", 7, 10], ["put", 7, 20], ["get", 7], ["remove", 7], ["get", 7]],),
        "keys that share a bucket": sharing([0, 1000, 2000]),
    },
    limits=[sharing([0, size, 2 * size]) for size in USUAL_TABLE_SIZES],
)
