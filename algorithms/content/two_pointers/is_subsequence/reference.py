def is_subsequence(word: str, text: str) -> bool:
    """Tell whether the word's letters occur in the text in order."""
    found = 0
    for letter in text:
        if found < len(word) and letter == word[found]:
            found += 1
    return found == len(word)
