from algorithms.author import Design, Text


class BruteForce:
    def __init__(self) -> None:
        self.words: list[str] = []

    def insert(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return word in self.words

    def startsWith(self, prefix: str) -> bool:
        return any(word.startswith(prefix) for word in self.words)


WORD = Text(shortest=1, longest=2000)

CASES = Design(
    {},
    BruteForce,
    methods={"insert": {"word": WORD}, "search": {"word": WORD}, "startsWith": {"prefix": WORD}},
    named={
        "the example": (
            [
                ["insert", "cart"],
                ["search", "car"],
                ["startsWith", "car"],
                ["insert", "car"],
                ["search", "car"],
            ],
        ),
        "a word that starts a longer one": (
            [["insert", "a"], ["insert", "ab"], ["search", "a"], ["insert", "a"], ["search", "ab"]],
        ),
    },
)
