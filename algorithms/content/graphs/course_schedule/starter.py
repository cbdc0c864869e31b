def can_finish(count: int, needs: list[list[int]]) -> bool:
    """Tell whether some order takes every course after all that it needs."""
    raise NotImplementedError
