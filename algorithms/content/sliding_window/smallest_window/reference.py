from collections import Counter


def smallest_window(text: str, wanted: str) -> str:
    """Return a shortest run of the text that holds all the wanted letters, or ""."""
    needed = Counter(wanted)  # below 0 for a letter that the window has to spare
    missing = len(wanted)
    start, length = 0, len(text) + 1
    left = 0
    for right, letter in enumerate(text):
        if needed[letter] > 0:
            missing -= 1
        needed[letter] -= 1
        while missing == 0:
            if right - left + 1 < length:
                start, length = left, right - left + 1
            needed[text[left]] += 1
            if needed[text[left]] > 0:
                missing += 1
            left += 1
    return text[start : start + length] if length <= len(text) else ""
