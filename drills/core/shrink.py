"""Reducing a failing input to one that a person can work out by hand."""

import time
from collections.abc import Callable, Iterable


def shrink[Input](
    failing: Input,
    simpler: Callable[[Input], Iterable[Input]],
    still_fails: Callable[[Input], bool],
    tries: int = 400,
    seconds: float = 0.5,
) -> Input:
    """Keep taking the first simpler input that still fails, until none does or time is up."""
    deadline = time.monotonic() + seconds
    while True:
        for candidate in simpler(failing):
            tries -= 1
            if tries < 0 or time.monotonic() > deadline:
                return failing
            if still_fails(candidate):
                failing = candidate
                break
        else:
            return failing
