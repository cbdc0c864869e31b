from random import Random

from algorithms.author import Cases, Text

PAIRS = ("()", "[]", "{}")
BRACKETS = "".join(PAIRS)


def brute_force(text: str) -> bool:
    while pair := next((pair for pair in PAIRS if pair in text), None):
        text = text.replace(pair, "")
    return not text


def nearly_matched(rng: Random, text: str) -> tuple[str]:
    """Random brackets seldom match, so build a text that does, and often spoil one place."""
    built = ""
    for _ in range((len(text) + 1) // 2):
        place = rng.randint(0, len(built))
        built = built[:place] + rng.choice(PAIRS) + built[place:]
    place = rng.randrange(len(built) - 1)
    a, b = built[place], built[place + 1]
    middle = rng.choice((a + b, a + b, a + b, b + a, a, b, a + rng.choice(BRACKETS)))
    return (built[:place] + middle + built[place + 2 :],)


CASES = Cases(
    {"text": Text(BRACKETS, shortest=1, longest=10_000)},
    brute_force,
    redraw=nearly_matched,
    named={
        "the first example": ("{[]()}[]",),
        "the second example": ("[(])",),
        "the third example": ("(()",),
        "two closers too many": ("()))",),
        "two openers too many": ("((()",),
        "a stray closer inside a pair": ("(]])",),
    },
)
