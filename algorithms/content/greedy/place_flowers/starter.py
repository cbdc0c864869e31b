def place_flowers(bed: list[int], wanted: int) -> bool:
    """Tell whether that many more flowers fit, with no two side by side."""
    raise NotImplementedError
