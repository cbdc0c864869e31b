from algorithms.shapes import shuffled


def puts(keys: range) -> list[list[object]]:
    return [["put", key, key] for key in keys]


SHAPES = {
    "reads of a full cache": lambda n: (
        n // 2,
        puts(range(n // 2)) + [["get", key] for key in shuffled(range(n // 2))],
    ),
    "new keys in a full cache": lambda n: (n // 2, puts(range(n))),
}
