from algorithms.author import Design, Text


class BruteForce:
    def __init__(self) -> None:
        self.words: list[str] = []

    def addWord(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return any(
            all(wanted in (letter, ".") for wanted, letter in zip(word, stored, strict=True))
            for stored in self.words
            if len(stored) == len(word)
        )


CASES = Design(
    {},
    BruteForce,
    methods={
        "addWord": {"word": Text(shortest=1, longest=25)},
        "search": {"word": Text(shortest=1, longest=25, wildcard=".")},
    },
    named={
        "the example": (
            [
                ["addWord", "cat"],
                ["addWord", "cow"],
                ["search", "c.w"],
                ["search", "c."],
                ["search", "..t"],
            ],
        ),
        "a dot past the end of a word": ([["addWord", "a"], ["search", "a."], ["search", "."]],),
        "a pattern that is asked again": ([["search", ".z"], ["addWord", "zz"], ["search", ".z"]],),
    },
)
