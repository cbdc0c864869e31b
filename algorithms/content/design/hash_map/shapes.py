from algorithms.shapes import shuffled


def filled(n: int, then: str) -> tuple[list[list[object]]]:
    keys = shuffled(range(n // 2))
    puts: list[list[object]] = [["put", key, key] for key in keys]
    return (puts + [[then, key] for key in reversed(keys)],)


SHAPES = {
    "reads of many keys": lambda n: filled(n, "get"),
    "removals of many keys": lambda n: filled(n, "remove"),
}
