"""Cutting a long trace down to the first and last rounds of each loop, and the outer calls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from drills.core.tracing.trace import TraceStep

MOST_STEPS = 120
# Rounds of a loop and depth of calls to keep. The first pair that is short enough is used.
ALLOWANCES = ((6, 8), (4, 5), (3, 3), (2, 2), (2, 1))


@dataclass(eq=False)
class Scope:
    """One round of a loop, or one call."""

    parent: Scope | None
    depth: int
    # All the rounds of its loop. A call has none.
    rounds: list[Scope] = field(default_factory=list)
    place: int = 0


def folded(steps: Sequence[tuple[Scope, TraceStep]]) -> tuple[TraceStep, ...]:
    """The last step, and those that are marked, always stay."""
    for rounds, depth in ALLOWANCES:
        kept = list(_folded(steps, rounds, depth))
        if len(kept) <= MOST_STEPS:
            return tuple(kept)
    ends = MOST_STEPS // 3
    shown = []
    last = -1
    for place, step in enumerate(kept):
        if place < ends or place >= len(kept) - ends or step.first:
            shown.append(replace(step, folded="more steps") if place > last + 1 else step)
            last = place
    return tuple(shown)


def _folded(
    steps: Sequence[tuple[Scope, TraceStep]], rounds: int, depth: int
) -> Iterator[TraceStep]:
    marked: set[Scope] = set()
    for scope, step in steps:
        up = scope if step.first else None
        while up:
            marked.add(up)
            up = up.parent
    hiders: dict[Scope | None, Scope | None] = {None: None}

    def hider(pair: tuple[Scope, TraceStep]) -> Scope | None:
        """The outermost scope around a step that is left out."""
        scope = pair[0]
        if scope not in hiders:  # a scope's parent has had a step before it
            middle = rounds - 1 <= scope.place < len(scope.rounds) - 1
            hides = (middle or scope.depth >= depth) and scope not in marked
            hiders[scope] = hiders.get(scope.parent) or (scope if hides else None)
        return None if pair is steps[-1] else hiders[scope]

    left_out = ""
    for hidden, group in groupby(steps, lambda pair: hider(pair) is not None):
        run = list(group)
        if hidden:
            outer = {hiders[scope] for scope, _ in run}
            of_a_loop = all(scope and scope.rounds for scope in outer)
            count, noun = (len(outer), "more round") if of_a_loop else (len(run), "deeper step")
            left_out = f"{count:,} {noun}{'s' * (count > 1)}"
        else:
            yield replace(run[0][1], folded=left_out)
            yield from (step for _, step in run[1:])
