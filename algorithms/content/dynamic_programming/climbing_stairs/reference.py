def climb_stairs(n: int) -> int:
    """Return the number of ways to climb n steps, one or two at a time."""
    below, here = 0, 1  # there is one way to stand on the ground: do nothing
    for _ in range(n):
        below, here = here, below + here
    return here
