"""Counting the items that a running solution holds, beyond its input and its result.

Items are counted and not bytes, so that the count is the same on every run and every machine.
"""

import gc
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from inspect import CO_VARARGS
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any, NamedTuple

from algorithms.complexity.items import COPIED, ITEMS_A_TICK, is_array

ATOMS = frozenset({int, float, bool, complex, type(None), range, CodeType, FrameType, ModuleType})
# Only a table of fixed size is this long, and looking through it would be most of the work.
LONGEST_OPENED = 20_000
LEAST_EFFORT = 4


class Holder(Enum):
    VARIABLE = auto()
    CALLS = auto()
    TEMPORARY = auto()
    BUILT_IN = auto()


class Peak(NamedTuple):
    items: int
    # The variable's name, or the line's number.
    place: str | int = ""


@dataclass
class Made:
    """The largest thing that one place in the code has made."""

    line: int
    items: int = 0
    value: Any = None
    borrowed: int = 0


# Objects by their id, each with its weight. They are kept alive, so that no id is used twice.
Found = dict[int, tuple[Any, int]]


class Memory:
    def __init__(self, names: Collection[str], effort: Callable[[], float]) -> None:
        """`names` are those that the file assigns, and `effort` says how far the run has got."""
        self._names, self._effort = names, effort
        self.reset()

    def reset(self, holds_arguments: bool = False) -> None:
        """A design class holds what it is given, where a function's input is not its own."""
        self._holds_arguments = holds_arguments
        self._depth = self._deepest = 0
        self._outermost: FrameType | None = None
        self._input: Found = {}
        self._samples: list[dict[str, Found]] = []
        self._next_sample = 0.0

    def enter(self) -> None:
        self._depth += 1
        if self._depth > self._deepest:
            self._deepest = self._depth
        if self._depth == 1:
            frame = sys._getframe(2)
            if not self._holds_arguments:
                self._note_input(frame)
            # A frame that is kept keeps its variables after it has returned.
            self._outermost = frame

    def leave(self, result: Any = None) -> Any:
        self._depth -= 1
        return result

    def look(self) -> None:
        """Take a sample, unless too little has happened to pay for the last one."""
        if self._outermost and (effort := self._effort()) >= self._next_sample:
            frames, frame = [], sys._getframe().f_back
            while frame:
                if frame.f_globals is self._outermost.f_globals:
                    frames.append(frame)
                frame = frame.f_back
            self._next_sample = effort + max(LEAST_EFFORT, effort / 4, self._sample(frames))

    def peaks(self, result: Any, made: Iterable[Made]) -> dict[Holder, Peak]:
        """Return the most that was held at once in each way. Call it when the run has ended."""
        if self._outermost:
            self._sample([self._outermost])
        free = self._input.keys() | reachable([result], set()).keys()
        peaks = dict.fromkeys(Holder, Peak(0)) | {Holder.CALLS: Peak(self._deepest)}

        def record(holder: Holder, items: int, place: str | int) -> None:
            if items > peaks[holder].items:
                peaks[holder] = Peak(items, place)

        for sample in self._samples:
            held = {name: _total(found, free) for name, found in sample.items()}
            record(Holder.VARIABLE, sum(held.values()), max(held, key=held.__getitem__, default=""))
        for each in made:
            record(Holder.BUILT_IN, each.borrowed, each.line)
            if each.items and id(each.value) not in free:
                deep = _total(reachable([each.value], free), ())
                record(Holder.TEMPORARY, max(each.items, deep), each.line)
        return peaks

    def _note_input(self, frame: FrameType) -> None:
        """What the outermost call is handed is the input, but for `self` and default values."""
        code, values = frame.f_code, frame.f_locals
        names = code.co_varnames[: code.co_argcount + bool(code.co_flags & CO_VARARGS)]
        given = [values.get(name) for name in names if name != "self"]
        if any(type(value) not in ATOMS and id(value) not in self._input for value in given):
            own = reachable(map(frame.f_globals.get, self._names), set())
            self._input |= reachable(given, own.keys() | self._input.keys())

    def _sample(self, frames: list[FrameType]) -> float:
        """Keep what each variable holds now, and return the effort that it took."""
        assert self._outermost
        roots = defaultdict(list)
        for frame in frames:
            for name, value in frame.f_locals.items():
                if name == "self" and hasattr(value, "__dict__"):
                    for attribute, held in vars(value).items():
                        roots[f"self.{attribute}"].append(held)
                if type(value) not in ATOMS and not name.startswith(("__", ".")):
                    roots[name].append(value)
        for name in self._names:
            roots[name].append(self._outermost.f_globals.get(name))
        seen, sample = set(self._input), {}
        # Plain containers first, so that each goes by its own name and not by a closure's.
        for name in sorted(roots, key=lambda n: (not isinstance(roots[n][0], COPIED), n == "self")):
            if found := reachable(roots[name], seen):
                sample[name] = found
                seen |= found.keys()
        self._samples.append(sample)
        items = sum(_total(found, ()) for found in sample.values()) + len(self._input)
        return 2 * len(frames) + sum(map(len, sample.values())) + items / ITEMS_A_TICK


def reachable(roots: Iterable[Any], skipped: Collection[int]) -> Found:
    """Everything that the roots lead to, except through `skipped` or into library code."""
    found: Found = {}
    level = list(roots)
    while level:
        opened, following = [], list[Any]()
        for value in [value for value in level if type(value) not in ATOMS]:
            key = id(value)
            if key in found or key in skipped:
                continue
            if isinstance(value, COPIED):
                # One letter is an item of whatever holds it, as a number is.
                if (length := len(value)) != 1 or type(value) is not str:
                    found[key] = value, length + (type(value) is not str)
                    if length <= LONGEST_OPENED or type(value) is not list:
                        opened.append(value)
                    if isinstance(value, dict):  # the collector passes over keys that are text
                        following += dict.keys(value)
            elif is_array(value):
                found[key] = value, int(value.size) if value.base is None else 1
                following.append(value.base)
            elif isinstance(value, type | FunctionType):
                if value.__module__ == "solution":
                    found[key] = value, 0
                    following += _kept_by(value)
            elif not _is_ours(type(value)):  # type: ignore[arg-type]
                found[key] = value, 1
                opened.append(value)
        level = following + gc.get_referents(*opened)
    return found


def _kept_by(code: type | FunctionType) -> list[Any]:
    if isinstance(code, type):
        return list(vars(code).values())
    return [*(code.__closure__ or ()), *(code.__defaults__ or ()), *vars(code).values()]


@cache
def _is_ours(kind: type) -> bool:
    return kind.__module__.startswith(__package__)


def _total(found: Found, free: Collection[int]) -> int:
    return sum(weight for key, (_, weight) in found.items() if key not in free)
