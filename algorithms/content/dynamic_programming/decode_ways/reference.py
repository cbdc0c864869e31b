def decode_ways(digits: str) -> int:
    """Return the number of ways to cut the digits into numbers from 1 to 26."""
    before, ways = 0, 1  # the readings without the latest digit, and with it
    for i, digit in enumerate(digits):
        alone = ways if digit != "0" else 0
        paired = before if i > 0 and 10 <= int(digits[i - 1 : i + 1]) <= 26 else 0
        before, ways = ways, alone + paired
    return ways
