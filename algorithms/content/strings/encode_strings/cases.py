from algorithms.author import Cases, Text, Words

LIKELY_MARKS = "#1,0 2:|/\\;\n\0\"'-_$a"
EVERY = "".join(dict.fromkeys(LIKELY_MARKS + "".join(map(chr, range(256)))))

CASES = Cases(
    {"words": Words(Text(EVERY, longest=200), shortest=1, longest=200)},
    lambda words: words,
    named={
        "the first example": (["to", "be, or", "3#not"],),
        "the second example": (["", ""],),
        "a length of two digits": (["abcdefghijkl", "m"],),
        "spaces at the ends": ([" a ", "\n"],),
        "a backslash at the end": (["a\\", "b"],),
    },
    limits=[
        (list(EVERY[:128]),),
        (list(EVERY[128:]),),
        ([mark * 5 for mark in EVERY[:128]],),
        ([a + b + a for a in LIKELY_MARKS[:14] for b in LIKELY_MARKS[:14]],),
    ],
)
