def spiral_order(matrix: list[list[int]]) -> list[int]:
    """Return the values in a clockwise spiral from the top left."""
    top, bottom = 0, len(matrix) - 1
    left, right = 0, len(matrix[0]) - 1
    order: list[int] = []
    while top <= bottom and left <= right:
        order.extend(matrix[top][c] for c in range(left, right + 1))
        order.extend(matrix[r][right] for r in range(top + 1, bottom + 1))
        if top < bottom and left < right:  # a single row or column has no way back
            order.extend(matrix[bottom][c] for c in reversed(range(left, right)))
            order.extend(matrix[r][left] for r in reversed(range(top + 1, bottom)))
        top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
    return order
