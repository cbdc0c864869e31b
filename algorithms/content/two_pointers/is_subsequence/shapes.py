SHAPES = {
    "a word that is spread over the text": lambda n: ("a" * (n // 2), "ba" * (n // 2)),
    "a short word whose last letter is missing": lambda n: ("aab", "a" * n),
}
