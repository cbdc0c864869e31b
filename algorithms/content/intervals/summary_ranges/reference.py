def summary_ranges(nums: list[int]) -> list[str]:
    """Write each run of consecutive integers as "first->last", or a lone one as itself."""
    runs: list[list[int]] = []
    for value in nums:
        if runs and value == runs[-1][1] + 1:
            runs[-1][1] = value
        else:
            runs.append([value, value])
    return [str(first) if first == last else f"{first}->{last}" for first, last in runs]
