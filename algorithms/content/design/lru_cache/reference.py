from collections import OrderedDict


class LRUCache:
    """Holds up to `capacity` keys, and drops the one that has gone unused for longest."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        # From the longest unused key to the last used.
        self.values: OrderedDict[int, int] = OrderedDict()

    def get(self, key: int) -> int:
        if key not in self.values:
            return -1
        self.values.move_to_end(key)
        return self.values[key]

    def put(self, key: int, value: int) -> None:
        self.values[key] = value
        self.values.move_to_end(key)
        if len(self.values) > self.capacity:
            self.values.popitem(last=False)
