def can_finish(count: int, needs: list[list[int]]) -> bool:
    """Tell whether some order takes every course after all that it needs."""
    unlocks: list[list[int]] = [[] for _ in range(count)]
    waiting = [0] * count
    for course, before in needs:
        unlocks[before].append(course)
        waiting[course] += 1
    ready = [course for course in range(count) if waiting[course] == 0]
    taken = 0
    while ready:
        taken += 1
        for later in unlocks[ready.pop()]:
            waiting[later] -= 1
            if waiting[later] == 0:
                ready.append(later)
    return taken == count
