def longest_palindrome(text: str) -> str:
    """Return a longest run of characters that reads the same backwards."""
    start = stop = 0
    for middle in range(len(text)):
        for left, right in (middle, middle), (middle, middle + 1):
            while left >= 0 and right < len(text) and text[left] == text[right]:
                left, right = left - 1, right + 1
            # Both ends now lie just outside the palindrome.
            if right - left - 1 > stop - start:
                start, stop = left + 1, right
    return text[start:stop]
