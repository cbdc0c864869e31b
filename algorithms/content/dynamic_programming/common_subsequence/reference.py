def common_subsequence(first: str, second: str) -> int:
    """Return the length of the longest subsequence that both texts have."""
    above = [0] * (len(second) + 1)
    for letter in first:
        row = [0] * (len(second) + 1)  # row[j] is the answer so far for second[:j]
        for j, other in enumerate(second, 1):
            if letter == other:
                row[j] = above[j - 1] + 1
            else:
                row[j] = max(above[j], row[j - 1])
        above = row
    return above[-1]
