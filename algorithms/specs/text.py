"""Arguments that are a string, or a list of strings."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import permutations
from random import Random
from string import ascii_lowercase
from typing import Any

from algorithms.specs.grids import steps_from
from algorithms.specs.kind import (
    Change,
    Kind,
    Style,
    Trait,
    collect,
    length_fault,
    short_lists,
    within,
)
from drills.core.shrink import shorter
from drills.core.spec import Arguments

PRINTABLE = "".join(map(chr, range(32, 127)))
MOST_WILDCARDS = 2


@dataclass(frozen=True)
class Text(Kind):
    """A string of these letters. After a string, words or a grid, it often resembles them."""

    letters: str = ascii_lowercase
    shortest: int = 0
    _: KW_ONLY
    longest: int | None = None
    # A character that stands for any letter. A string holds at most two.
    wildcard: str = ""

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> str:
        text = self._letters(rng, style, earlier)
        for _ in range(rng.randint(0, MOST_WILDCARDS) if self.wildcard and text else 0):
            place = rng.randrange(len(text))
            text = text[:place] + self.wildcard + text[place + 1 :]
        return text

    def _letters(self, rng: Random, style: Style, earlier: Arguments) -> str:
        size = within(style.size, self.shortest, self.longest)
        if (source := _letters_among(earlier)) and rng.random() < 0.85:
            like = resembling(rng, source, self.letters, size)[: self.longest]
            if not self.fault(like, ()):
                return like
        return "".join(rng.choices(some_letters(rng, self.letters, style), k=size))

    def tiny(self, earlier: Arguments) -> Iterable[str]:
        return map("".join, short_lists(self.letters[:3]))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[str]:
        size = within(size, self.shortest, self.longest)
        first, last, half = self.letters[0], self.letters[-1], size // 2
        halves = first * half + last * (size - half)
        every = (self.letters * size)[:size]
        return first * size, last * size, halves, halves[::-1], every, first * (size - 1) + last

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        allowed = self.letters + self.wildcard
        if not isinstance(value, str) or not set(value) <= set(allowed):
            return f"be a string in quotes, made of {described(allowed)}"
        if self.wildcard and value.count(self.wildcard) > MOST_WILDCARDS:
            return f'hold "{self.wildcard}" at most {MOST_WILDCARDS} times'
        return length_fault(value, self.shortest, self.longest)

    def without_last(self) -> Sequence[Change]:
        return (lambda text: text[:-1],)

    def nudges(self) -> Sequence[Change]:
        return (lambda text: text[1:],)


@dataclass(frozen=True)
class Words(Kind):
    """A list of strings, many of them prefixes, rearrangements or repeats of each other."""

    word: Text = Text(shortest=1, longest=10)
    shortest: int = 0
    _: KW_ONLY
    longest: int | None = None
    unique: bool = False

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> list[str]:
        letters = "".join(some_letters(rng, self.word.letters, style))
        word = Text(letters, self.word.shortest, longest=self.word.longest)
        stem = "".join(rng.choices(letters, k=rng.choice((0, 0, 1, 3))))
        source, reach = _letters_among(earlier), rng.choice((2, 3, 5, max(5, style.size // 4)))

        def draw(before: list[str]) -> str:
            size = rng.randint(0, reach)
            if source and rng.random() < 0.7:
                return resembling(rng, source, self.word.letters, size + 1, whole=False)
            if before and rng.random() < 0.5:
                return resembling(rng, rng.choice(before), letters, size)
            return stem + word.draw(rng, Style(size, 0, len(letters)), ())

        def unwanted(new: str, before: list[str]) -> object:
            if self.word.fault(new, ()) or (self.unique and new in before):
                return True
            return style.avoid and style.avoid & self.traits([*before, new], ())

        return collect(within(style.size, self.shortest, self.longest), draw, unwanted)

    def tiny(self, earlier: Arguments) -> Iterable[list[str]]:
        words = map("".join, short_lists(self.word.letters[:2]))
        return short_lists([word for word in words if not self.word.fault(word, ())][:7])

    def extremes(self, size: int, earlier: Arguments) -> Iterable[list[str]]:
        count, longest = within(size, self.shortest, self.longest), self.word.longest or size
        long = list(dict.fromkeys(self.word.extremes(min(size, longest), ())))
        yield long[:count]
        yield (long[:1] * count)
        yield [long[0][:end] for end in range(1, len(long[0]) + 1)][:count]
        yield list(self.word.letters[:count])

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not isinstance(value, list) or not all(isinstance(word, str) for word in value):
            return "be a list of strings in quotes"
        for word in value:
            if fault := self.word.fault(word, ()):
                return f"hold words that each {fault}".replace("each be", "are each")
        if self.unique and len(set(value)) < len(value):
            return "hold no word twice"
        return length_fault(value, self.shortest, self.longest, "word")

    def shorter(self, value: list[str]) -> Iterable[list[str]]:
        yield from shorter(value)
        yield from ([word[1:] for word in value], [word[:-1] for word in value])
        for letter in sorted(set("".join(value))):
            yield [word.replace(letter, "") for word in value]
        for place, word in enumerate(value):
            yield from ([*value[:place], new, *value[place + 1 :]] for new in shorter(word))

    def traits(self, value: list[str], earlier: Arguments) -> set[Trait]:
        found = {Trait.DUPLICATE} if len(set(value)) < len(value) else set()
        if any(long.startswith(short) for long, short in permutations(set(value), 2)):
            found.add(Trait.PREFIX)
        return found

    def without_last(self) -> Sequence[Change]:
        return (lambda words: words[:-1],)


def some_letters(rng: Random, letters: str, style: Style) -> list[str]:
    """A narrow style takes few letters, so that they repeat."""
    return rng.sample(letters, min(len(letters), style.high - style.low + 1))


def described(letters: str) -> str:
    if set(letters) == set(PRINTABLE):
        return "printable ASCII characters"
    codes = sorted(map(ord, set(letters)))
    if len(codes) > len(PRINTABLE) and codes[-1] - codes[0] < len(codes):
        return f"the characters from chr({codes[0]}) to chr({codes[-1]})"
    return f'the characters "{letters}"'


def resembling(rng: Random, source: Any, letters: str, size: int, whole: bool = True) -> str:
    """A string that matters beside another argument, or that just fails to."""
    if isinstance(source, str):
        text = _derived(rng, source, letters, whole)
    elif isinstance(source[0], list):
        text = _walk(rng, source, rng.randint(1, max(size, 1)))
    else:
        text = "".join(rng.choices(source, k=rng.randint(1, 4)))
    if text and rng.random() < 0.3:
        place = rng.randrange(len(text))
        new = rng.choice((rng.choice(text), rng.choice(letters), text[place] * 2, ""))
        text = text[:place] + new + text[place + 1 :]
    return text


def _derived(rng: Random, source: str, letters: str, whole: bool) -> str:
    start = rng.randint(0, max(len(source) - 1, 0))
    end = rng.randint(start + 1, len(source) + 1)
    match rng.randrange(7 if whole else 2):
        case 0 | 1:
            return source[start : end if whole else min(end, start + 6)]
        case 2:
            return source[:end]
        case 3:
            return "".join(letter for letter in source if rng.random() < 0.6)
        case 4:
            return source + rng.choice(("", rng.choice(letters)))
        case 5:
            return "".join(rng.sample(source, len(source)))
    renamed = dict(zip(letters, rng.sample(letters, len(letters)), strict=True))
    return "".join(renamed.get(letter, letter) for letter in source)


def _walk(rng: Random, grid: list[list[str]], size: int) -> str:
    """The letters along a path. Some paths cross themselves, which a search must not allow."""
    path = [(rng.randrange(len(grid)), rng.randrange(len(grid[0])))]
    crosses = rng.random() < 0.25
    while len(path) < size:
        steps = [cell for cell in steps_from(grid, *path[-1]) if crosses or cell not in path]
        if not steps:
            break
        path.append(rng.choice(steps))
    return "".join(grid[row][column] for row, column in path)


def _letters_among(earlier: Arguments) -> Any:
    """The first argument that is made of letters, or None."""
    for value in earlier:
        inner = value
        while isinstance(inner, list) and inner:
            inner = inner[0]
        if isinstance(inner, str) and value:
            return value
    return None
