def covered_range(ranges: list[list[int]], left: int, right: int) -> bool:
    """Tell whether every integer from left to right lies in some range."""
    raise NotImplementedError
