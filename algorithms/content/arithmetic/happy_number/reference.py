def following(number: int) -> int:
    total = 0
    while number:
        number, digit = divmod(number, 10)
        total += digit * digit
    return total


def happy_number(n: int) -> bool:
    """Tell whether summing the squares of the digits leads to 1."""
    slow, fast = n, following(n)
    while slow != fast:
        slow, fast = following(slow), following(following(fast))
    return slow == 1
