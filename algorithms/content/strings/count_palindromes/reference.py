def count_palindromes(text: str) -> int:
    """Return the number of runs of letters that read the same backwards."""
    found = 0
    for middle in range(len(text)):
        for left, right in (middle, middle), (middle, middle + 1):
            while left >= 0 and right < len(text) and text[left] == text[right]:
                found += 1
                left, right = left - 1, right + 1
    return found
