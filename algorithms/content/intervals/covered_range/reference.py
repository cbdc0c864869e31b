from itertools import accumulate


def covered_range(ranges: list[list[int]], left: int, right: int) -> bool:
    """Tell whether every integer from left to right lies in some range."""
    change = [0] * 52  # a range that ends at 50 stops counting at 51
    for start, end in ranges:
        change[start] += 1
        change[end + 1] -= 1
    cover = list(accumulate(change))
    return all(cover[x] > 0 for x in range(left, right + 1))
