from algorithms.author import Cases, Text

TEXT = Text(shortest=1, longest=10_000)

CASES = Cases(
    {"text": TEXT, "pattern": TEXT},
    str.find,
    named={
        "the first example": ("bananas", "ana"),
        "the second example": ("bananas", "nab"),
        "a match that starts inside a failed one": ("aaab", "aab"),
        "a longer overlap": ("abababc", "ababc"),
        "an overlap within an overlap": ("aabaaabaaac", "aabaaac"),
        "two fallbacks in a row": ("aaabaac", "aaac"),
    },
)
