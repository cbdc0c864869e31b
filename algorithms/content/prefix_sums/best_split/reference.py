def best_split(bits: str) -> int:
    """Return the most zeros left of a cut plus ones right of it."""
    score = bits.count("1")  # everything is still on the right
    best = 0
    for bit in bits[:-1]:  # the last character must stay there
        score += 1 if bit == "0" else -1
        best = max(best, score)
    return best
