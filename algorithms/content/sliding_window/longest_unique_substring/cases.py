from algorithms.author import PRINTABLE, Cases, Text


def brute_force(text: str) -> int:
    """Keep asking for a run that is one longer."""
    size = 1
    while any(len(set(text[i : i + size])) == size for i in range(len(text) - size + 1)):
        size += 1
    return size - 1


CASES = Cases(
    {"text": Text("".join(dict.fromkeys("abc" + PRINTABLE)), longest=50_000)},
    brute_force,
    named={
        "the first example": ("attention",),
        "the second example": ("abba",),
        "a run that starts inside the last one": ("abac",),
        "a space and a capital": ("a A",),
    },
)
