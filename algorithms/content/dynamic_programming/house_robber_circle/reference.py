def house_robber_circle(nums: list[int]) -> int:
    """Return the largest sum with no two neighbours, where the ends are neighbours too."""

    def best_in_row(start: int, stop: int) -> int:
        before, best = 0, 0
        for i in range(start, stop):
            before, best = best, max(best, before + nums[i])
        return best

    if len(nums) == 1:
        return nums[0]
    return max(best_in_row(0, len(nums) - 1), best_in_row(1, len(nums)))
