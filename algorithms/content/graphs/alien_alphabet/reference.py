from itertools import pairwise


def alien_alphabet(words: list[str]) -> str:
    """Return an order of the letters by which the words are sorted, or "" if none exists."""
    later: dict[str, list[str]] = {letter: [] for word in words for letter in word}
    waiting = dict.fromkeys(later, 0)
    for first, second in pairwise(words):
        for a, b in zip(first, second, strict=False):
            if a != b:
                if b not in later[a]:
                    later[a].append(b)
                    waiting[b] += 1
                break
        else:
            if len(first) > len(second):
                return ""
    ready = [letter for letter in later if waiting[letter] == 0]
    order = ""
    while ready:
        order += ready.pop()
        for letter in later[order[-1]]:
            waiting[letter] -= 1
            if waiting[letter] == 0:
                ready.append(letter)
    return order if len(order) == len(later) else ""
