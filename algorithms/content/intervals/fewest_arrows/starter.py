def fewest_arrows(balloons: list[list[int]]) -> int:
    """Return the fewest points that between them hit every interval."""
    raise NotImplementedError
