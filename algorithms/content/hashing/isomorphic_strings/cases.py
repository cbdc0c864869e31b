from random import Random

from algorithms.author import PRINTABLE, Cases, Text

# The tiniest inputs are made of the first three characters.
TEXT = Text("".join(dict.fromkeys("abc" + PRINTABLE)), shortest=1, longest=50_000)


def brute_force(first: str, second: str) -> bool:
    return [*map(first.index, first)] == [*map(second.index, second)]


def nearly_renamed(rng: Random, first: str, second: str) -> tuple[str, str]:
    """Rename the first string, and often spoil one or two places."""
    old = sorted(set(first))
    names = dict(zip(old, rng.sample(sorted({*first, *second}), len(old)), strict=True))
    new = [names[each] for each in first]
    i, j = rng.randrange(len(new)), rng.randrange(len(new))
    new[i], new[j] = rng.choice(
        ((new[i], new[j]), (new[j], new[i]), (new[j], new[j]), ("z", new[j]))
    )
    return first, "".join(new)


CASES = Cases(
    {"first": TEXT, "second": TEXT},
    brute_force,
    rules={"the strings must be equally long": lambda first, second: len(first) == len(second)},
    redraw=nearly_renamed,
    named={
        "the first example": ("noon", "deed"),
        "the second example": ("see", "sea"),
        "the third example": ("sea", "see"),
        "the same counts in another order": ("aabb", "abab"),
        "a capital and its small letter": ("aA", "bc"),
    },
)
