def encode(words: list[str]) -> str:
    """Write the strings as one string."""
    raise NotImplementedError


def decode(text: str) -> list[str]:
    """Return the strings that encode was given."""
    raise NotImplementedError
