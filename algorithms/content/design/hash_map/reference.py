class MyHashMap:
    """Keeps a value for each key."""

    def __init__(self) -> None:
        self.buckets: list[list[tuple[int, int]]] = [[]]
        self.count = 0

    def put(self, key: int, value: int) -> None:
        self.remove(key)
        self._bucket(key).append((key, value))
        self.count += 1
        if self.count > len(self.buckets):
            self._grow()

    def get(self, key: int) -> int:
        for held, value in self._bucket(key):
            if held == key:
                return value
        return -1

    def remove(self, key: int) -> None:
        bucket = self._bucket(key)
        for i, (held, _) in enumerate(bucket):
            if held == key:
                del bucket[i]
                self.count -= 1
                return

    def _bucket(self, key: int) -> list[tuple[int, int]]:
        return self.buckets[key % len(self.buckets)]

    def _grow(self) -> None:
        pairs = [pair for bucket in self.buckets for pair in bucket]
        self.buckets = [[] for _ in range(2 * len(self.buckets) + 1)]
        for pair in pairs:
            self._bucket(pair[0]).append(pair)
