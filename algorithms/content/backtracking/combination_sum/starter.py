def combination_sum(candidates: list[int], target: int) -> list[list[int]]:
    """Return each way to make the target from candidates, which may repeat."""
    raise NotImplementedError
