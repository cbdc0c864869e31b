def first_occurrence(text: str, pattern: str) -> int:
    """Return the first position of the pattern in the text, or -1."""
    # fallback[j] is the longest start of the pattern, shorter than j, that ends pattern[:j].
    fallback = [0] * (len(pattern) + 1)

    def extended(matched: int, letter: str) -> int:
        while matched > 0 and pattern[matched] != letter:
            matched = fallback[matched]
        return matched + 1 if pattern[matched] == letter else 0

    for j in range(1, len(pattern)):
        fallback[j + 1] = extended(fallback[j], pattern[j])
    matched = 0
    for i, letter in enumerate(text):
        matched = extended(matched, letter)
        if matched == len(pattern):
            return i + 1 - matched
    return -1
