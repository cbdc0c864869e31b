from algorithms.author import Cases, Text, Words


def brute_force(words: list[str]) -> list[list[str]]:
    spellings = ["".join(sorted(word)) for word in words]
    groups: list[list[str]] = [[] for _ in words]
    for word, spelling in zip(words, spellings, strict=True):
        groups[spellings.index(spelling)].append(word)
    return [group for group in groups if group]


CASES = Cases(
    {"words": Words(Text(longest=100), shortest=1, longest=10_000)},
    brute_force,
    any_order=True,
    any_inner_order=True,
    named={
        "the example": (["stop", "loss", "post", "slo", "tops"],),
        "letters with one sum": (["ad", "bc"],),
        "letters with one product": (["af", "bc", "d", "bb"],),
        "the same letters in other numbers": (["aab", "abb"],),
        "counts with the same digits": (["a" + "b" * 11, "a" * 11 + "b"],),
        "a count of ten": (["bd" + "d" * 9, "b" * 10 + "c"],),
    },
)
