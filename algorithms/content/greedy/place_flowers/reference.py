def place_flowers(bed: list[int], wanted: int) -> bool:
    """Tell whether that many more flowers fit, with no two side by side."""
    planted = 0
    left_taken = False
    for i, plot in enumerate(bed):
        right_taken = i + 1 < len(bed) and bed[i + 1] == 1
        if plot == 0 and not left_taken and not right_taken:
            planted += 1
            left_taken = True
        else:
            left_taken = plot == 1
    return planted >= wanted
