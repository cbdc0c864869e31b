def interval_intersections(first: list[list[int]], second: list[list[int]]) -> list[list[int]]:
    """Return the intervals that both lists cover, in ascending order."""
    shared = []
    i = j = 0
    while i < len(first) and j < len(second):
        start = max(first[i][0], second[j][0])
        end = min(first[i][1], second[j][1])
        if start <= end:
            shared.append([start, end])
        if first[i][1] < second[j][1]:  # the one that ends first can meet nothing more
            i += 1
        else:
            j += 1
    return shared
