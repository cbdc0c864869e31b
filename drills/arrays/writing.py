"""Arrays and nests of them as text: exactly, to be read back, or briefly, for a person."""

import reprlib
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np

from drills.core.arguments import TypedArray
from drills.core.observation import Fields, Steps

Marks = tuple[tuple[int, int], ...]
FEWEST_DIGITS = 4
# Longer lists show only this many, around the first wrong cell or from their start.
MOST_ITEMS = 12
MOST_PLAIN_ITEMS = 60


def literal(value: Any) -> str:
    """Text that `parse_arguments` and then `unliteral` turn back into the value."""
    if isinstance(value, np.ndarray):
        if not value.size:
            return f"zeros({value.shape}, dtype={value.dtype.name})"
        return f"array({value.tolist()!r}, dtype={value.dtype.name})"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key!r}: {literal(item)}' for key, item in value.items())}}}"
    return f"[{', '.join(map(literal, value))}]" if isinstance(value, list) else repr(value)


def unliteral(value: Any) -> Any:
    if isinstance(value, TypedArray):
        try:
            return np.array(value.values, value.dtype).reshape(
                value.shape or np.shape(value.values)
            )
        except TypeError, ValueError, OverflowError:
            raise ValueError("hold arrays of numbers, with rows of equal length") from None
    if isinstance(value, dict):
        return {unliteral(key): unliteral(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(unliteral, value))
    return value.item() if isinstance(value, np.generic) else value


def brief(value: Any, digits: int = FEWEST_DIGITS) -> str:
    """Any observation, with its numbers rounded."""
    if isinstance(value, Steps):
        steps = enumerate(value[:MOST_ITEMS], 1)
        return "\n".join(f"step {step}: {brief(item, digits)}" for step, item in steps)
    if isinstance(value, Fields):
        return "\n".join(f"{name} = {brief(item, digits)}" for name, item in value.items())
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key!r}: {brief(item, digits)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        more = [f"… {len(value) - MOST_PLAIN_ITEMS} more"] * (len(value) > MOST_PLAIN_ITEMS)
        return f"[{', '.join([*(brief(v, digits) for v in value[:MOST_PLAIN_ITEMS]), *more])}]"
    if isinstance(value, np.ndarray | np.generic | float):
        return written([np.asarray(value)], digits)[0]
    return reprlib.Repr(maxstring=300, maxother=300).repr(value)


def argument(value: Any) -> str:
    """In full, since the last digit may be the point; float32 and int arrays say so."""
    if not isinstance(value, np.ndarray) or value.dtype.kind not in "biuf":
        return reprlib.repr(value)
    single = value.dtype == np.float32
    text = written([value], 7 if single else 15)[0]
    return f"{text} ({value.dtype})" if single or value.dtype.kind == "i" else text


def number(value: float, digits: int) -> str:
    if isinstance(value, bool) or (abs(value) < 1e15 and value == int(value)):
        return str(value if isinstance(value, bool) else int(value))
    return f"{value:.{digits}g}"


def written(parts: Sequence[Any], digits: int, wrong: Any = None) -> tuple[str, Marks]:
    flags = np.zeros(sum(part.size for part in parts), bool) if wrong is None else wrong
    text, marks, start = "", [], 0
    for part in parts:
        own = flags[start : start + part.size].reshape(part.shape)
        text += ", " if text else ""
        start += part.size
        focus = np.argwhere(own)[0].tolist() if own.any() else [0] * part.ndim
        for piece, marked in _pieces(part.tolist(), own.tolist(), digits, focus):
            if marked:
                marks.append((len(text), len(text) + len(piece)))
            text += piece
    return text, tuple(marks)


def _pieces(values: Any, flags: Any, digits: int, focus: list[int]) -> Iterator[tuple[str, bool]]:
    if not isinstance(values, list):
        yield number(values, digits), flags
        return
    yield "[", False
    done = 0
    for index in _shown(values, focus[0]):
        yield ", " if done else "", False
        yield f"… {index - done} more, " if index > done else "", False
        yield from _pieces(values[index], flags[index], digits, focus[1:])
        done = index + 1
    yield (f", … {len(values) - done} more]" if done < len(values) else "]"), False


def _shown(values: list[Any], focus: int) -> list[int]:
    """The positions around the focus. If those are all alike, also the first that is not."""
    first = 0 if focus < MOST_ITEMS else focus - MOST_ITEMS // 2
    window = range(len(values))[first : first + MOST_ITEMS]
    if any(values[index] != values[first] for index in window):
        return list(window)
    others = (index for index, value in enumerate(values) if value != values[first])
    return sorted([*window, *islice(others, 1)])
