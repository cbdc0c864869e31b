def range_sum_2d(matrix: list[list[int]], queries: list[list[int]]) -> list[int]:
    """Return the sum of each rectangle [top, left, bottom, right], edges included."""
    # corner[r][c] is the sum of the first c columns of the first r rows
    corner = [[0] * (len(matrix[0]) + 1) for _ in range(len(matrix) + 1)]
    for r, row in enumerate(matrix):
        for c, value in enumerate(row):
            corner[r + 1][c + 1] = value + corner[r][c + 1] + corner[r + 1][c] - corner[r][c]
    sums = []
    for top, left, bottom, right in queries:
        whole = corner[bottom + 1][right + 1]
        above, beside = corner[top][right + 1], corner[bottom + 1][left]
        sums.append(whole - above - beside + corner[top][left])
    return sums
