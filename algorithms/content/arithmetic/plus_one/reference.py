def plus_one(digits: list[int]) -> list[int]:
    """Return the digits of the next number."""
    for i in reversed(range(len(digits))):
        if digits[i] < 9:
            digits[i] += 1
            return digits
        digits[i] = 0
    digits.insert(0, 1)
    return digits
