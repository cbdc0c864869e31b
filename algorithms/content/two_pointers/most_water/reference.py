def most_water(heights: list[int]) -> int:
    """Return the largest distance times shorter height of any two walls."""
    left, right = 0, len(heights) - 1
    best = 0
    while left < right:
        level = min(heights[left], heights[right])
        best = max(best, level * (right - left))
        if heights[left] < heights[right]:
            left += 1
        else:
            right -= 1
    return best
