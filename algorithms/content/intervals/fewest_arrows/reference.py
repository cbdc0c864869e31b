def fewest_arrows(balloons: list[list[int]]) -> int:
    """Return the fewest points that between them hit every interval."""
    arrows = 0
    last_arrow = float("-inf")
    for start, end in sorted(balloons, key=lambda balloon: balloon[1]):
        if start > last_arrow:
            arrows += 1
            last_arrow = end  # as far right as this balloon allows
    return arrows
