def merge_pair(ids: list[int], pair: tuple[int, int], new_id: int) -> list[int]:
    """A new list with new_id for each occurrence of the pair, from the left and without overlap."""
    raise NotImplementedError
