def summary_ranges(nums: list[int]) -> list[str]:
    """Write each run of consecutive integers as "first->last", or a lone one as itself."""
    raise NotImplementedError
