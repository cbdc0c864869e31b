from collections import Counter


def longest_repeat_replacement(text: str, k: int) -> int:
    """Return the longest run of one letter that at most k changes can make."""
    counts: Counter[str] = Counter()
    left = best = 0
    for right, letter in enumerate(text):
        counts[letter] += 1
        while right - left + 1 - max(counts.values()) > k:
            counts[text[left]] -= 1
            left += 1
        best = max(best, right - left + 1)
    return best
