"""Finding, among edited versions of a solution, the first that is right."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

from drills.core.bench import Bench
from drills.core.solution import Solution
from drills.core.verdict import Halt


class Edited(Protocol):
    @property
    def source(self) -> str: ...


def first_that_mends[Version: Edited](
    bench: Bench[Any, Any], versions: Iterable[Version], passes: Callable[[Solution], bool]
) -> Version | None:
    for version in versions:
        if not bench.has_time:
            break
        try:
            mended = bench.load(version.source)
        except Halt:
            continue
        # A new note means that the edit broke the file's top-level code.
        if set(mended.notes) <= set(bench.solution.notes) and passes(mended):
            return version
    return None
