def valid_anagram(first: str, second: str) -> bool:
    """Tell whether the two words hold the same letters, each equally often."""
    surplus: dict[str, int] = {}
    for letter in first:
        surplus[letter] = surplus.get(letter, 0) + 1
    for letter in second:
        surplus[letter] = surplus.get(letter, 0) - 1
    return all(count == 0 for count in surplus.values())
