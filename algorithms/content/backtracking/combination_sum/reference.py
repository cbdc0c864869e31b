def combination_sum(candidates: list[int], target: int) -> list[list[int]]:
    """Return each way to make the target from candidates, which may repeat."""
    found = []
    chosen: list[int] = []

    def extend(start: int, remaining: int) -> None:
        if remaining == 0:
            found.append(chosen.copy())
            return
        for i in range(start, len(candidates)):
            if candidates[i] <= remaining:
                chosen.append(candidates[i])
                extend(i, remaining - candidates[i])
                chosen.pop()

    extend(0, target)
    return found
