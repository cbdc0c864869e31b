def encode(words: list[str]) -> str:
    """Write the strings as one string."""
    return "".join(f"{len(word)}#{word}" for word in words)


def decode(text: str) -> list[str]:
    """Return the strings that encode was given."""
    words = []
    start = 0
    while start < len(text):
        mark = text.index("#", start)
        length = int(text[start:mark])
        start = mark + 1 + length
        words.append(text[mark + 1 : start])
    return words
