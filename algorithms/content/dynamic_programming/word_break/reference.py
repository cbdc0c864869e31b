def word_break(text: str, words: list[str]) -> bool:
    """Tell whether the text can be cut into words of the list."""
    known = set(words)
    longest = max(map(len, words))
    splits = [True] + [False] * len(text)  # splits[end] is the answer for text[:end]
    for end in range(1, len(text) + 1):
        for start in range(max(0, end - longest), end):
            if splits[start] and text[start:end] in known:
                splits[end] = True
    return splits[-1]
