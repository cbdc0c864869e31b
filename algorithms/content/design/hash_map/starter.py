class MyHashMap:
    """Keeps a value for each key."""

    def __init__(self) -> None:
        raise NotImplementedError

    def put(self, key: int, value: int) -> None:
        raise NotImplementedError

    def get(self, key: int) -> int:
        raise NotImplementedError

    def remove(self, key: int) -> None:
        raise NotImplementedError
