from random import Random

from algorithms.author import Cases, Text


def brute_force(word: str, text: str) -> bool:
    """Match from the far end."""
    for letter in reversed(word):
        text, found, _ = text.rpartition(letter)
        if not found:
            return False
    return True


def picked_from_text(rng: Random, word: str, text: str) -> tuple[str, str]:
    """Mostly take the word's letters from the text, and sometimes add one out of turn."""
    if rng.random() < 0.25:
        return word, text
    text = max(word, text, key=len)
    picked = [letter for letter in text if rng.random() < 0.5][:99]
    if text and rng.random() < 0.5:
        picked.insert(rng.randint(0, len(picked)), rng.choice(text))
    return "".join(picked), text


CASES = Cases(
    {"word": Text(longest=100), "text": Text(longest=10_000)},
    brute_force,
    redraw=picked_from_text,
    named={
        "the first example": ("grin", "gradient"),
        "the second example": ("ring", "gradient"),
        "a letter that also comes too early": ("ab", "bab"),
    },
)
