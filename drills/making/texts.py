"""Texts and sequences made from the pieces of the examples, which keeps much of their grammar."""

from collections.abc import Sequence
from random import Random
from typing import Any

from drills.making.family import Family


def draw_text(rng: Random, family: Family, place: str, size: int, length: int | None) -> str:
    seen: list[str] = family.seen[place]
    rule = family.rule(place, "letters")
    alphabet = list(rule.other if rule else "".join(seen)) or ["a", "b"]
    words = [word for text in seen for word in text.split(" ")]
    is_inner = "[" in place or place.startswith("key of")
    known, luck = rng.choice(seen), rng.random()
    if length is not None:
        return known if len(known) == length and luck < 0.3 else _random(rng, alphabet, length)
    if is_inner and luck < 0.65:
        return known
    if len(words) > len(seen) and luck < 0.75:
        few = rng.sample(words, min(len(words), rng.randint(2, 8)))
        return " ".join(rng.choices(few, k=size))
    if luck < 0.25:
        start = rng.randint(0, len(known))
        return known[start : start + size + 1]
    if luck < 0.4:
        return "".join(edited(rng, list(known[: 3 * size]), alphabet, seen))
    if is_inner:
        return rng.choice(("".join(rng.sample(known, len(known))), known[: rng.randint(1, 4)]))
    return _random(rng, alphabet, size)


def _random(rng: Random, alphabet: list[str], length: int) -> str:
    """Few letters make repeats, and so matches."""
    few = rng.sample(alphabet, min(len(alphabet), rng.choice((2, 2, 3, 4, 26))))
    return "".join(rng.choices(few, k=length))


def edited(rng: Random, items: list[Any], spare: Sequence[Any], seen: Sequence[Any]) -> list[Any]:
    start, end = sorted(rng.randint(0, len(items)) for _ in range(2))
    before, part, after = items[:start], items[start:end], items[end:]
    new = [rng.choice(spare or items)]
    options = (
        before + after,
        part,
        before + part[::-1] + after,
        before + part + part + after,
        before + part[1:] + after,
        before + new + part + after,
        before + new + (part + after)[1:],
        before + list(rng.choice(seen))[:12] + part + after,
        items + items[start : start + 1],
        rng.sample(items, len(items)),
    )
    return rng.choice(options)
